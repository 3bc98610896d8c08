import { rmSync } from 'node:fs';

export default function removeInstall() {
  rmSync(process.env.PACKED_PROJECT, { recursive: true, force: true });
}
