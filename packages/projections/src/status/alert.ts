import { plainText } from '../text/plainText.js';

/** A moment at which a person should be told, without having to look. */
export interface Alert {
  readonly kind: 'needs-you' | 'your-turn' | 'failed' | 'limit';
  /** The pet's name. */
  readonly pet: string;
  /** Such as `Needs you`. It holds nothing private. */
  readonly message: string;
  readonly atEpochMs: number;
  readonly agent: string | null;
  /** Private, as in a pet's status. */
  readonly project: string | null;
}

/** Whom an alert is about, such as `shop · claude`. */
export function alertTitle({ pet, agent, project }: Alert): string {
  return plainText([project ?? pet, agent].filter(Boolean).join(' · '));
}
