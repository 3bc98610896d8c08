import { plainText } from '../text/plainText.js';
/** Whom an alert is about, such as `shop · claude`. */
export function alertTitle({ pet, agent, project }) {
    return plainText([project ?? pet, agent].filter(Boolean).join(' · '));
}
