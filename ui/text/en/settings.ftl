settings-motto = Trim the lamp to suit you
settings-graphics = Graphics
settings-audio = Audio
settings-controls = Controls
settings-gameplay = Gameplay
settings-unsaved = Unsaved changes
settings-defaults = Defaults
settings-revert = Revert
settings-apply = Apply and save
settings-bindings = Bindings
settings-reset = Reset
settings-more = All inputs…
settings-listening = Press the new key or button. Esc or Start cancels.

setting-fullscreen = Fullscreen
    .help = Fill the whole display.
setting-vsync = Vertical sync
    .help = Wait for the display, so that nothing tears.
setting-frame-limit = Frame limit
    .help = Fewer frames use less power.
    .value = { $limit ->
        [0] None
       *[other] { $limit } a second
    }
setting-field-of-view = Field of view
    .help = How much of the shore you see.
setting-shadows = Shadows
    .help = Let the scenery cast them.
setting-brightness = Brightness
    .help = Of the scenery, and not of the panels.
setting-ui-scale = Interface size
    .help = Larger reads better from a sofa.
setting-developer = Developer overlay
    .help = Frame times, counts, and a pause button.

setting-master-volume = Master volume
    .help = All sound.
setting-effects-volume = Effects
    .help = Clicks, coins and blows.
setting-ambience-volume = Ambience
    .help = Wind and water.

setting-sensitivity = Mouse sensitivity
    .help = How far a drag turns the camera.
setting-invert-y = Invert Y
    .help = Swap up and down for the camera.

setting-language = Language
    .help = Of menus, items and talk.
setting-difficulty = Difficulty
    .help = How hard you are hit.
difficulty-easy = Calm water
difficulty-normal = Rising wind
difficulty-hard = Full gale
setting-damage-numbers = Damage numbers
    .help = Let each blow show its size.
setting-catch-up = Physics catch-up steps
    .help = The most that one slow frame simulates.
