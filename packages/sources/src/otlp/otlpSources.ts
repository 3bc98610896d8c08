import type { Source } from '@tidepet/plugin-api';
import { claudeOtlp } from '../claude/otlp.js';
import { codexOtlp } from '../codex/otlp.js';
import { geminiOtlp } from '../gemini/otlp.js';
import { ALL_TOOLS } from '../tools/knownTools.js';
import { otlpFiles } from './binaryFiles.js';
import { OtlpReader } from './otlpReader.js';
import { isRequest } from './request.js';
import { splitRuns } from './splitRuns.js';

/** Spans that none of these claims are read by the GenAI and OpenInference conventions. */
const CONVENTIONS = [claudeOtlp, codexOtlp, geminiOtlp];

export const otlpJson: Source = {
  name: 'otlp-json',
  builtInTools: ALL_TOOLS,
  recognises: isRequest,
  createReader: (sink) => new OtlpReader(sink, CONVENTIONS),
  splitRuns: (record) => splitRuns(record, CONVENTIONS),
};

export const otlpProtobuf: Source = {
  ...otlpJson,
  name: 'otlp-protobuf',
  recognises: () => false,
  binary: otlpFiles,
};
