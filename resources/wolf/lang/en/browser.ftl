export = Export
import = Import
transfer-about = To play in another browser or on another computer, export here and import there. Both saves are added together.
exported = Your save is exported
exported-detail = Keep the file to yourself: whoever has it can post under your name.
imported = Imported. You now fly as { $name }
transfer-failed = The save could not be moved
download-failed = Some of the game could not be fetched. Reload the page to try again

touch-launch = Go!
touch-shoot = Gun
touch-dive = Dive
touch-fast = Faster
touch-aim = Aim
touch-steer = Steer
touch-up = Left thumb
touch-down = { touch-up }
touch-restart = In this menu
