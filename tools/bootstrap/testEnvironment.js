import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

/** No test replaces these, and hot loops use them. */
const BUILT_INS = [
  ...['Array', 'ArrayBuffer', 'DataView', 'Error', 'JSON', 'Map', 'Math', 'Number', 'Object'],
  ...['Promise', 'Set', 'String', 'Symbol', 'Float32Array', 'Float64Array', 'Int32Array'],
  ...['Uint8Array', 'Uint16Array', 'Uint32Array'],
];

/**
 * Jest runs each test file in a `vm` context, where every read of a global is a call into C++.
 * Constants of the same names hide those globals, and are read at full speed.
 */
export default class FastGlobalsEnvironment extends TestEnvironment {
  constructor(config, context) {
    super(config, context);
    runInContext(`const { ${BUILT_INS.join(', ')} } = globalThis;`, this.getVmContext());
  }
}
