const TIMING_CAVEATS = {
    partial: 'Some times unknown',
    order: 'In order, untimed',
};
/** What someone who sees only the picture must be told, if anything. */
export function caveatOf({ format, timing }) {
    return format === 'demo' ? 'Synthetic run' : TIMING_CAVEATS[timing];
}
