biome-desert = Desert
object-dust_devil = Dust devil
