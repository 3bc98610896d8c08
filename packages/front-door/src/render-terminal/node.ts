export {
  colourModeOf,
  openTerminalPlayer,
  type TerminalCommand,
  type TerminalPlayer,
  type TerminalPlayerOptions,
} from '@tidepet/render-terminal/node';
