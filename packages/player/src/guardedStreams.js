import { Observable } from 'rxjs';
/**
 * The player as a plugin sees it: each Observable that it gives is guarded. This is a proxy, since
 * `connect` is given the whole player and a plugin may call its other members.
 */
export function guardedStreams(player, attachment) {
    const guard = (value) => {
        return value instanceof Observable ? attachment.guard(value) : value;
    };
    return new Proxy(player, {
        get(target, key) {
            const member = Reflect.get(target, key);
            if (typeof member !== 'function')
                return guard(member);
            return (...args) => guard(member.apply(target, args));
        },
    });
}
