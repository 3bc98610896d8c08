export function kindsByWord(table) {
    return Object.entries(table).flatMap(([kind, words]) => {
        return words.split(/\s+/).map((word) => [word, kind]);
    });
}
export function toolNames({ kinds }) {
    return kindsByWord(kinds).map(([name]) => name);
}
