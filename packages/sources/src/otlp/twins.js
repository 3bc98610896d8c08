const REMEMBERED_REPORTS = 512;
/** A span and a log record of one piece of work are stamped a little apart. */
const SLACK_MS = 50;
function overlap(left, right) {
    const startMs = Math.max(left.startMs ?? NaN, right.startMs ?? NaN);
    return startMs <= Math.min(left.endMs ?? NaN, right.endMs ?? NaN) + SLACK_MS;
}
function mayBeTwins(left, right) {
    const isSameName = (left.name ?? right.name) === (right.name ?? left.name);
    return left.signal !== right.signal && isSameName && overlap(left, right);
}
/** Matches a span with a log record of the same work by their times, where they share no id. */
export class Twins {
    #pairs = [];
    /** The id of whichever twin came first, so that the sink takes the second for a repeat. */
    idOf(report) {
        const { id } = report;
        const known = this.#pairs.find(({ first, secondId }) => first.id === id || secondId === id);
        if (known !== undefined)
            return known.first.id;
        const distanceMs = (other) => Math.abs(Number(other.endMs) - Number(report.endMs));
        const [nearest] = this.#pairs
            .filter(({ first, secondId }) => secondId === undefined && mayBeTwins(first, report))
            .sort((left, right) => distanceMs(left.first) - distanceMs(right.first));
        if (nearest !== undefined)
            nearest.secondId = id;
        else if (this.#pairs.push({ first: report }) > REMEMBERED_REPORTS)
            this.#pairs.shift();
        return nearest?.first.id ?? id;
    }
}
