export const MADE_UP_KEY = 'made-up-key-for-the-stand-in-model';
export const ALLOWED_COMMANDS = ['echo', 'ls', 'touch', 'sleep'];
