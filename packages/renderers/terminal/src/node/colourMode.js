/** As in Node itself, FORCE_COLOR outranks NO_COLOR, a dumb terminal and a pipe. */
export function colourModeOf(stream, env = process.env) {
    const { FORCE_COLOR: forced, NO_COLOR, TERM = '', COLORTERM = '' } = env;
    if (forced === '0' || forced === 'false')
        return 'none';
    if (forced === undefined && (NO_COLOR || TERM === 'dumb' || !stream.isTTY))
        return 'none';
    const hasEveryColour = /^(truecolor|24bit)$/i.test(COLORTERM) || TERM.endsWith('-direct');
    return forced === '3' || (hasEveryColour && forced !== '2') ? 'truecolor' : '256';
}
/** Some terminals name their background in COLORFGBG, where 7 and 15 are white. */
export function themeOf(env) {
    return /;(7|15)$/.test(env.COLORFGBG ?? '') ? 'light' : 'dark';
}
