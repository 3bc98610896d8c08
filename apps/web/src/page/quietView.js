import { changeIcon, iconButton } from './widgets.js';
const ENTER = 'Show only the pet';
const LEAVE = 'Show everything';
/** The ocean alone fills the window, for a second screen. */
export function createQuietView() {
    const { classList } = document.documentElement;
    const control = iconButton('expand', ENTER, toggle);
    control.classList.add('quiet-switch');
    function set(isQuiet) {
        classList.toggle('quiet', isQuiet);
        changeIcon(control, isQuiet ? 'shrink' : 'expand', isQuiet ? LEAVE : ENTER);
    }
    function toggle() {
        set(!classList.contains('quiet'));
    }
    document.addEventListener('keydown', ({ key }) => {
        if (key === 'Escape')
            set(false);
    });
    return { control, toggle };
}
