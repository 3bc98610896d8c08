/** Green, through blue, to pink. Red and yellow are left to errors and to "needs you". */
const FIRST_HUE = 100;
const HUE_STEP = 20;
const HUE_COUNT = 12;

/** A live pet's own hue, in degrees. Its identity and its status give the same one. */
export function petHue(pet: { readonly startedAtEpochMs?: number | null | undefined }): number {
  // Multiplicative hashing, so that pets born moments apart get unrelated hues.
  const hash = Math.imul(Math.round(pet.startedAtEpochMs ?? 0), 0x9e3779b1) >>> 0;
  return FIRST_HUE + HUE_STEP * Math.floor((hash / 2 ** 32) * HUE_COUNT);
}
