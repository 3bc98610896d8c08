import { PetError, type Place } from '@tidepet/core';

const CATALOGUE = {
  'unreadable-input': ['The input cannot be read.', 'Check its path and its permissions.'],
  'empty-input': ['The input is empty.', 'Check that the agent wrote its output to this file.'],
  'unknown-format': [
    'The input is in no format that Tidepet reads.',
    'See the agents page of the manual for the formats, or name one with --from.',
  ],
  'damaged-input': ['The input is damaged or cut short.', 'Copy or save the file again.'],
  'input-too-large': ['The input is too large.', 'Split it, or save it as one record a line.'],
  'several-traces': [
    'The input holds several traces.',
    'Pick one by its number or id with --trace, or use --trace all.',
  ],
  'trace-not-found': ['The input has no such trace.', 'Give --trace a listed number or id.'],
  'invalid-otlp': ['This is not a valid OTLP request.', 'Export the traces or logs again.'],
  'source-failed': ['A source failed on a record.', "Report it to that source's author."],
  'malformed-lines': [
    'Skipped lines that are not valid JSON.',
    'The rest was read. Work that those lines held is missing.',
  ],
  'cut-off-input': [
    'The input is cut off in its last record.',
    'The rest was read. If the agent is still writing, read it again later.',
  ],
  'skipped-records': [
    'Skipped records of an unknown type.',
    'Nothing, if they are log lines. A newer Tidepet may know newer types.',
  ],
} as const;

export function inputError(code: keyof typeof CATALOGUE, check?: string, place?: Place): PetError {
  const [message, remedy] = CATALOGUE[code];
  return new PetError({ code, message, check, place, remedy });
}
