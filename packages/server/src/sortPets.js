import { PET_STATES } from '@tidepet/projections';
function compare(left, right) {
    return (PET_STATES.indexOf(left.state) - PET_STATES.indexOf(right.state) ||
        (left.waitingSinceEpochMs ?? 0) - (right.waitingSinceEpochMs ?? 0) ||
        (right.lastActiveEpochMs ?? 0) - (left.lastActiveEpochMs ?? 0) ||
        left.name.localeCompare(right.name));
}
/** The longest wait for a person first, then by state, then the most recent. */
export function sortPets(pets) {
    return pets.toSorted(compare);
}
