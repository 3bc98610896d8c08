/**
 * How JSON or a log was saved, from its first two bytes. PowerShell saves UTF-16. Without a byte
 * order mark, an ASCII first character gives that away.
 */
export function textEncodingOf([first, second]) {
    if ((first === 0xff && second === 0xfe) || (first && second === 0))
        return 'utf-16le';
    return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'utf-16be' : 'utf-8';
}
