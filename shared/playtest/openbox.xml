<!-- With no frames round windows, a pixel of the screen is the same pixel of the game. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <applications>
    <application class="*">
      <decor>no</decor>
    </application>
  </applications>
  <keyboard><keybind key="W-Down"><action name="Unmaximize"/></keybind></keyboard>
</openbox_config>
