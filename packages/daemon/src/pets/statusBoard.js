import { Subject } from 'rxjs';
function looksTheSame(left, right) {
    const secondsOf = (pet) => Math.floor((pet.lastActiveEpochMs ?? 0) / 1000);
    return (left.state === right.state &&
        left.caption === right.caption &&
        left.waitingSinceEpochMs === right.waitingSinceEpochMs &&
        secondsOf(left) === secondsOf(right));
}
/** The latest status of each pet. It announces only changes that a person could see. */
export class StatusBoard {
    #pets = new Map();
    #changes = new Subject();
    changes$ = this.#changes.asObservable();
    list() {
        return [...this.#pets.values()];
    }
    get(name) {
        return this.#pets.get(name);
    }
    post(pet) {
        const before = this.#pets.get(pet.name);
        this.#pets.set(pet.name, pet);
        if (before === undefined || !looksTheSame(before, pet))
            this.#changes.next(pet.name);
    }
    takeDown(name) {
        if (this.#pets.delete(name))
            this.#changes.next(name);
    }
}
