/*eslint-disable block-scoped-var, id-length, no-control-regex, no-magic-numbers, no-mixed-operators, no-prototype-builtins, no-redeclare, no-shadow, no-var, sort-vars, default-case, jsdoc/require-param*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["tidepet"] || ($protobuf.roots["tidepet"] = {});

export const tidepet = $root.tidepet = (() => {

    /**
     * Namespace tidepet.
     * @exports tidepet
     * @namespace
     */
    const tidepet = {};

    tidepet.v1 = (function() {

        /**
         * Namespace v1.
         * @memberof tidepet
         * @namespace
         */
        const v1 = {};

        v1.Text = (function() {

            /**
             * Properties of a Text.
             * @typedef {Object} tidepet.v1.Text.$Properties
             * @property {string|null} [utf8] Text utf8
             * @property {Uint8Array|null} [utf16le] Text utf16le
             * @property {"utf8"|"utf16le"} [encoding] Text encoding
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Text.
             * @memberof tidepet.v1
             * @interface IText
             * @augments tidepet.v1.Text.$Properties
             * @deprecated Use tidepet.v1.Text.$Properties instead.
             */

            /**
             * Narrowed shape of a Text.
             * @typedef {{
             *   utf8?: string|null;
             *   utf16le?: Uint8Array|null;
             *   $unknowns?: Array.<Uint8Array>;
             * } & (
             *   ({ encoding?: undefined; utf8?: null; utf16le?: null }|{ encoding?: "utf8"; utf8: string; utf16le?: null }|{ encoding?: "utf16le"; utf8?: null; utf16le: Uint8Array })
             * )} tidepet.v1.Text.$Shape
             */

            /**
             * Constructs a new Text.
             * @memberof tidepet.v1
             * @classdesc Represents a Text.
             * @constructor
             * @param {tidepet.v1.Text.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Text = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Text utf8.
             * @member {string|null} utf8
             * @memberof tidepet.v1.Text
             * @instance
             */
            Text.prototype.utf8 = null;

            /**
             * Text utf16le.
             * @member {Uint8Array|null} utf16le
             * @memberof tidepet.v1.Text
             * @instance
             */
            Text.prototype.utf16le = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            /**
             * Text encoding.
             * @member {"utf8"|"utf16le"|undefined} encoding
             * @memberof tidepet.v1.Text
             * @instance
             */
            $Object.defineProperty(Text.prototype, "encoding", {
                get: $util.oneOfGetter($oneOfFields = ["utf8", "utf16le"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Text message. Does not implicitly {@link tidepet.v1.Text.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Text
             * @static
             * @param {tidepet.v1.Text.$Properties} message Text message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Text.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.utf8 != null && $Object.hasOwnProperty.call(message, "utf8"))
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.utf8);
                if (message.utf16le != null && $Object.hasOwnProperty.call(message, "utf16le"))
                    writer.uint32(/* id 2, wireType 2 =*/18).bytes(message.utf16le);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Text message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Text
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Text & tidepet.v1.Text.$Shape} Text
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Text.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Text();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.utf8 = reader.stringVerify();
                            message.encoding = "utf8";
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.utf16le = reader.bytes();
                            message.encoding = "utf16le";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Text;
        })();

        /**
         * Channel enum.
         * @name tidepet.v1.Channel
         * @enum {number}
         * @property {number} CHANNEL_UNSPECIFIED=0 CHANNEL_UNSPECIFIED value
         * @property {number} CHANNEL_REASONING=1 CHANNEL_REASONING value
         * @property {number} CHANNEL_TOOL=2 CHANNEL_TOOL value
         * @property {number} CHANNEL_MEMORY=3 CHANNEL_MEMORY value
         * @property {number} CHANNEL_CODE=4 CHANNEL_CODE value
         * @property {number} CHANNEL_FILESYSTEM=5 CHANNEL_FILESYSTEM value
         * @property {number} CHANNEL_NETWORK=6 CHANNEL_NETWORK value
         * @property {number} CHANNEL_BROWSER=7 CHANNEL_BROWSER value
         * @property {number} CHANNEL_COMMUNICATION=8 CHANNEL_COMMUNICATION value
         * @property {number} CHANNEL_AGENT=9 CHANNEL_AGENT value
         * @property {number} CHANNEL_ORCHESTRATION=10 CHANNEL_ORCHESTRATION value
         * @property {number} CHANNEL_ERROR=11 CHANNEL_ERROR value
         * @property {number} CHANNEL_HUMAN=12 CHANNEL_HUMAN value
         * @property {number} CHANNEL_OTHER=13 CHANNEL_OTHER value
         */
        v1.Channel = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "CHANNEL_UNSPECIFIED"] = 0;
            values[valuesById[1] = "CHANNEL_REASONING"] = 1;
            values[valuesById[2] = "CHANNEL_TOOL"] = 2;
            values[valuesById[3] = "CHANNEL_MEMORY"] = 3;
            values[valuesById[4] = "CHANNEL_CODE"] = 4;
            values[valuesById[5] = "CHANNEL_FILESYSTEM"] = 5;
            values[valuesById[6] = "CHANNEL_NETWORK"] = 6;
            values[valuesById[7] = "CHANNEL_BROWSER"] = 7;
            values[valuesById[8] = "CHANNEL_COMMUNICATION"] = 8;
            values[valuesById[9] = "CHANNEL_AGENT"] = 9;
            values[valuesById[10] = "CHANNEL_ORCHESTRATION"] = 10;
            values[valuesById[11] = "CHANNEL_ERROR"] = 11;
            values[valuesById[12] = "CHANNEL_HUMAN"] = 12;
            values[valuesById[13] = "CHANNEL_OTHER"] = 13;
            return values;
        })();

        v1.Bucket = (function() {

            /**
             * Properties of a Bucket.
             * @typedef {Object} tidepet.v1.Bucket.$Properties
             * @property {number|null} [sequence] Bucket sequence
             * @property {number|null} [activity] Bucket activity
             * @property {number|null} [coherence] Bucket coherence
             * @property {number} [attention] Bucket attention
             * @property {tidepet.v1.Channel} [channel] Bucket channel
             * @property {number|null} [observed] Bucket observed
             * @property {number} [onsetMask] Bucket onsetMask
             * @property {Array.<number>} [onsets] Bucket onsets
             * @property {number} [activeMask] Bucket activeMask
             * @property {Array.<number>} [activeMs] Bucket activeMs
             * @property {number} [errors] Bucket errors
             * @property {Array.<number>} [agents] Bucket agents
             * @property {boolean} [waiting] Bucket waiting
             * @property {number} [roamX] Bucket roamX
             * @property {number} [roamY] Bucket roamY
             * @property {number|null} [flip] Bucket flip
             * @property {number|null} [lit] Bucket lit
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Bucket.
             * @memberof tidepet.v1
             * @interface IBucket
             * @augments tidepet.v1.Bucket.$Properties
             * @deprecated Use tidepet.v1.Bucket.$Properties instead.
             */

            /**
             * Shape of a Bucket.
             * @typedef {tidepet.v1.Bucket.$Properties} tidepet.v1.Bucket.$Shape
             */

            /**
             * Constructs a new Bucket.
             * @memberof tidepet.v1
             * @classdesc Represents a Bucket.
             * @constructor
             * @param {tidepet.v1.Bucket.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Bucket = function (properties) {
                this.onsets = [];
                this.activeMs = [];
                this.agents = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Bucket sequence.
             * @member {number|null} sequence
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.sequence = null;

            /**
             * Bucket activity.
             * @member {number|null} activity
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.activity = null;

            /**
             * Bucket coherence.
             * @member {number|null} coherence
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.coherence = null;

            /**
             * Bucket attention.
             * @member {number} attention
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.attention = 0;

            /**
             * Bucket channel.
             * @member {tidepet.v1.Channel} channel
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.channel = 0;

            /**
             * Bucket observed.
             * @member {number|null} observed
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.observed = null;

            /**
             * Bucket onsetMask.
             * @member {number} onsetMask
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.onsetMask = 0;

            /**
             * Bucket onsets.
             * @member {Array.<number>} onsets
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.onsets = $util.emptyArray;

            /**
             * Bucket activeMask.
             * @member {number} activeMask
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.activeMask = 0;

            /**
             * Bucket activeMs.
             * @member {Array.<number>} activeMs
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.activeMs = $util.emptyArray;

            /**
             * Bucket errors.
             * @member {number} errors
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.errors = 0;

            /**
             * Bucket agents.
             * @member {Array.<number>} agents
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.agents = $util.emptyArray;

            /**
             * Bucket waiting.
             * @member {boolean} waiting
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.waiting = false;

            /**
             * Bucket roamX.
             * @member {number} roamX
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.roamX = 0;

            /**
             * Bucket roamY.
             * @member {number} roamY
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.roamY = 0;

            /**
             * Bucket flip.
             * @member {number|null} flip
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.flip = null;

            /**
             * Bucket lit.
             * @member {number|null} lit
             * @memberof tidepet.v1.Bucket
             * @instance
             */
            Bucket.prototype.lit = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Bucket.prototype, "_sequence", {
                get: $util.oneOfGetter($oneOfFields = ["sequence"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Bucket.prototype, "_activity", {
                get: $util.oneOfGetter($oneOfFields = ["activity"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Bucket.prototype, "_coherence", {
                get: $util.oneOfGetter($oneOfFields = ["coherence"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Bucket.prototype, "_observed", {
                get: $util.oneOfGetter($oneOfFields = ["observed"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Bucket.prototype, "_flip", {
                get: $util.oneOfGetter($oneOfFields = ["flip"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Bucket.prototype, "_lit", {
                get: $util.oneOfGetter($oneOfFields = ["lit"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Bucket message. Does not implicitly {@link tidepet.v1.Bucket.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Bucket
             * @static
             * @param {tidepet.v1.Bucket.$Properties} message Bucket message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Bucket.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.sequence != null && $Object.hasOwnProperty.call(message, "sequence"))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.sequence);
                if (message.activity != null && $Object.hasOwnProperty.call(message, "activity"))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.activity);
                if (message.coherence != null && $Object.hasOwnProperty.call(message, "coherence"))
                    writer.uint32(/* id 3, wireType 1 =*/25).double(message.coherence);
                if (message.attention != null && $Object.hasOwnProperty.call(message, "attention") && !$Object.is(message.attention, 0))
                    writer.uint32(/* id 4, wireType 1 =*/33).double(message.attention);
                if (message.channel != null && $Object.hasOwnProperty.call(message, "channel") && message.channel !== 0)
                    writer.uint32(/* id 5, wireType 0 =*/40).int32(message.channel);
                if (message.observed != null && $Object.hasOwnProperty.call(message, "observed"))
                    writer.uint32(/* id 6, wireType 1 =*/49).double(message.observed);
                if (message.onsetMask != null && $Object.hasOwnProperty.call(message, "onsetMask") && message.onsetMask !== 0)
                    writer.uint32(/* id 7, wireType 0 =*/56).uint32(message.onsetMask);
                if (message.onsets != null && message.onsets.length)
                    writer.uint32(/* id 8, wireType 2 =*/66).uint32s(message.onsets);
                if (message.activeMask != null && $Object.hasOwnProperty.call(message, "activeMask") && message.activeMask !== 0)
                    writer.uint32(/* id 9, wireType 0 =*/72).uint32(message.activeMask);
                if (message.activeMs != null && message.activeMs.length)
                    writer.uint32(/* id 10, wireType 2 =*/82).doubles(message.activeMs);
                if (message.errors != null && $Object.hasOwnProperty.call(message, "errors") && message.errors !== 0)
                    writer.uint32(/* id 11, wireType 0 =*/88).uint32(message.errors);
                if (message.agents != null && message.agents.length)
                    writer.uint32(/* id 12, wireType 2 =*/98).uint32s(message.agents);
                if (message.waiting != null && $Object.hasOwnProperty.call(message, "waiting") && message.waiting !== false)
                    writer.uint32(/* id 13, wireType 0 =*/104).bool(message.waiting);
                if (message.roamX != null && $Object.hasOwnProperty.call(message, "roamX") && !$Object.is(message.roamX, 0))
                    writer.uint32(/* id 14, wireType 1 =*/113).double(message.roamX);
                if (message.roamY != null && $Object.hasOwnProperty.call(message, "roamY") && !$Object.is(message.roamY, 0))
                    writer.uint32(/* id 15, wireType 1 =*/121).double(message.roamY);
                if (message.flip != null && $Object.hasOwnProperty.call(message, "flip"))
                    writer.uint32(/* id 16, wireType 1 =*/129).double(message.flip);
                if (message.lit != null && $Object.hasOwnProperty.call(message, "lit"))
                    writer.uint32(/* id 17, wireType 1 =*/137).double(message.lit);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Bucket message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Bucket
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Bucket & tidepet.v1.Bucket.$Shape} Bucket
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Bucket.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Bucket();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            message.sequence = reader.uint64();
                            message._sequence = "sequence";
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            message.activity = reader.double();
                            message._activity = "activity";
                            continue;
                        }
                    case 3: {
                            if (wireType !== 1)
                                break;
                            message.coherence = reader.double();
                            message._coherence = "coherence";
                            continue;
                        }
                    case 4: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.attention = value;
                            else
                                delete message.attention;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.channel = value;
                            else
                                delete message.channel;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 1)
                                break;
                            message.observed = reader.double();
                            message._observed = "observed";
                            continue;
                        }
                    case 7: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.onsetMask = value;
                            else
                                delete message.onsetMask;
                            continue;
                        }
                    case 8: {
                            if (wireType === 2) {
                                if (!(message.onsets && message.onsets.length))
                                    message.onsets = [];
                                reader.uint32s(message.onsets);
                                continue;
                            }
                            if (wireType !== 0)
                                break;
                            if (!(message.onsets && message.onsets.length))
                                message.onsets = [];
                            message.onsets.push(reader.uint32());
                            continue;
                        }
                    case 9: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.activeMask = value;
                            else
                                delete message.activeMask;
                            continue;
                        }
                    case 10: {
                            if (wireType === 2) {
                                if (!(message.activeMs && message.activeMs.length))
                                    message.activeMs = [];
                                reader.doubles(message.activeMs);
                                continue;
                            }
                            if (wireType !== 1)
                                break;
                            if (!(message.activeMs && message.activeMs.length))
                                message.activeMs = [];
                            message.activeMs.push(reader.double());
                            continue;
                        }
                    case 11: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.errors = value;
                            else
                                delete message.errors;
                            continue;
                        }
                    case 12: {
                            if (wireType === 2) {
                                if (!(message.agents && message.agents.length))
                                    message.agents = [];
                                reader.uint32s(message.agents);
                                continue;
                            }
                            if (wireType !== 0)
                                break;
                            if (!(message.agents && message.agents.length))
                                message.agents = [];
                            message.agents.push(reader.uint32());
                            continue;
                        }
                    case 13: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.waiting = value;
                            else
                                delete message.waiting;
                            continue;
                        }
                    case 14: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.roamX = value;
                            else
                                delete message.roamX;
                            continue;
                        }
                    case 15: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.roamY = value;
                            else
                                delete message.roamY;
                            continue;
                        }
                    case 16: {
                            if (wireType !== 1)
                                break;
                            message.flip = reader.double();
                            message._flip = "flip";
                            continue;
                        }
                    case 17: {
                            if (wireType !== 1)
                                break;
                            message.lit = reader.double();
                            message._lit = "lit";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Bucket;
        })();

        /**
         * TouchKind enum.
         * @name tidepet.v1.TouchKind
         * @enum {number}
         * @property {number} TOUCH_KIND_UNSPECIFIED=0 TOUCH_KIND_UNSPECIFIED value
         * @property {number} TOUCH_KIND_ATTENTION=1 TOUCH_KIND_ATTENTION value
         * @property {number} TOUCH_KIND_FOOD=2 TOUCH_KIND_FOOD value
         */
        v1.TouchKind = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "TOUCH_KIND_UNSPECIFIED"] = 0;
            values[valuesById[1] = "TOUCH_KIND_ATTENTION"] = 1;
            values[valuesById[2] = "TOUCH_KIND_FOOD"] = 2;
            return values;
        })();

        v1.Interaction = (function() {

            /**
             * Properties of an Interaction.
             * @typedef {Object} tidepet.v1.Interaction.$Properties
             * @property {number} [timeMs] Interaction timeMs
             * @property {tidepet.v1.TouchKind} [kind] Interaction kind
             * @property {number} [x] Interaction x
             * @property {number} [y] Interaction y
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Interaction.
             * @memberof tidepet.v1
             * @interface IInteraction
             * @augments tidepet.v1.Interaction.$Properties
             * @deprecated Use tidepet.v1.Interaction.$Properties instead.
             */

            /**
             * Shape of an Interaction.
             * @typedef {tidepet.v1.Interaction.$Properties} tidepet.v1.Interaction.$Shape
             */

            /**
             * Constructs a new Interaction.
             * @memberof tidepet.v1
             * @classdesc Represents an Interaction.
             * @constructor
             * @param {tidepet.v1.Interaction.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Interaction = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Interaction timeMs.
             * @member {number} timeMs
             * @memberof tidepet.v1.Interaction
             * @instance
             */
            Interaction.prototype.timeMs = 0;

            /**
             * Interaction kind.
             * @member {tidepet.v1.TouchKind} kind
             * @memberof tidepet.v1.Interaction
             * @instance
             */
            Interaction.prototype.kind = 0;

            /**
             * Interaction x.
             * @member {number} x
             * @memberof tidepet.v1.Interaction
             * @instance
             */
            Interaction.prototype.x = 0;

            /**
             * Interaction y.
             * @member {number} y
             * @memberof tidepet.v1.Interaction
             * @instance
             */
            Interaction.prototype.y = 0;

            /**
             * Encodes the specified Interaction message. Does not implicitly {@link tidepet.v1.Interaction.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Interaction
             * @static
             * @param {tidepet.v1.Interaction.$Properties} message Interaction message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Interaction.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.timeMs != null && $Object.hasOwnProperty.call(message, "timeMs") && !$Object.is(message.timeMs, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.timeMs);
                if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).int32(message.kind);
                if (message.x != null && $Object.hasOwnProperty.call(message, "x") && !$Object.is(message.x, 0))
                    writer.uint32(/* id 3, wireType 1 =*/25).double(message.x);
                if (message.y != null && $Object.hasOwnProperty.call(message, "y") && !$Object.is(message.y, 0))
                    writer.uint32(/* id 4, wireType 1 =*/33).double(message.y);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Interaction message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Interaction
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Interaction & tidepet.v1.Interaction.$Shape} Interaction
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Interaction.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Interaction();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.timeMs = value;
                            else
                                delete message.timeMs;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.kind = value;
                            else
                                delete message.kind;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.x = value;
                            else
                                delete message.x;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.y = value;
                            else
                                delete message.y;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Interaction;
        })();

        /**
         * Behaviour enum.
         * @name tidepet.v1.Behaviour
         * @enum {number}
         * @property {number} BEHAVIOUR_UNSPECIFIED=0 BEHAVIOUR_UNSPECIFIED value
         * @property {number} BEHAVIOUR_SWIM=1 BEHAVIOUR_SWIM value
         * @property {number} BEHAVIOUR_DIVE=2 BEHAVIOUR_DIVE value
         * @property {number} BEHAVIOUR_ROLL=3 BEHAVIOUR_ROLL value
         * @property {number} BEHAVIOUR_BREATHE=4 BEHAVIOUR_BREATHE value
         * @property {number} BEHAVIOUR_DRIFT=5 BEHAVIOUR_DRIFT value
         * @property {number} BEHAVIOUR_DOZE=6 BEHAVIOUR_DOZE value
         * @property {number} BEHAVIOUR_WAKE=7 BEHAVIOUR_WAKE value
         */
        v1.Behaviour = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "BEHAVIOUR_UNSPECIFIED"] = 0;
            values[valuesById[1] = "BEHAVIOUR_SWIM"] = 1;
            values[valuesById[2] = "BEHAVIOUR_DIVE"] = 2;
            values[valuesById[3] = "BEHAVIOUR_ROLL"] = 3;
            values[valuesById[4] = "BEHAVIOUR_BREATHE"] = 4;
            values[valuesById[5] = "BEHAVIOUR_DRIFT"] = 5;
            values[valuesById[6] = "BEHAVIOUR_DOZE"] = 6;
            values[valuesById[7] = "BEHAVIOUR_WAKE"] = 7;
            return values;
        })();

        v1.PodMember = (function() {

            /**
             * Properties of a PodMember.
             * @typedef {Object} tidepet.v1.PodMember.$Properties
             * @property {tidepet.v1.Text.$Properties} [id] PodMember id
             * @property {number} [slot] PodMember slot
             * @property {number} [phase] PodMember phase
             * @property {boolean} [present] PodMember present
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a PodMember.
             * @memberof tidepet.v1
             * @interface IPodMember
             * @augments tidepet.v1.PodMember.$Properties
             * @deprecated Use tidepet.v1.PodMember.$Properties instead.
             */

            /**
             * Shape of a PodMember.
             * @typedef {{
             *   id?: tidepet.v1.Text.$Shape;
             *   slot?: number;
             *   phase?: number;
             *   present?: boolean;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.PodMember.$Shape
             */

            /**
             * Constructs a new PodMember.
             * @memberof tidepet.v1
             * @classdesc Represents a PodMember.
             * @constructor
             * @param {tidepet.v1.PodMember.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const PodMember = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * PodMember id.
             * @member {tidepet.v1.Text} id
             * @memberof tidepet.v1.PodMember
             * @instance
             */
            PodMember.prototype.id = null;

            /**
             * PodMember slot.
             * @member {number} slot
             * @memberof tidepet.v1.PodMember
             * @instance
             */
            PodMember.prototype.slot = 0;

            /**
             * PodMember phase.
             * @member {number} phase
             * @memberof tidepet.v1.PodMember
             * @instance
             */
            PodMember.prototype.phase = 0;

            /**
             * PodMember present.
             * @member {boolean} present
             * @memberof tidepet.v1.PodMember
             * @instance
             */
            PodMember.prototype.present = false;

            /**
             * Encodes the specified PodMember message. Does not implicitly {@link tidepet.v1.PodMember.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.PodMember
             * @static
             * @param {tidepet.v1.PodMember.$Properties} message PodMember message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            PodMember.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.id != null && $Object.hasOwnProperty.call(message, "id"))
                    $root.tidepet.v1.Text.encode(message.id, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.slot != null && $Object.hasOwnProperty.call(message, "slot") && message.slot !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.slot);
                if (message.phase != null && $Object.hasOwnProperty.call(message, "phase") && !$Object.is(message.phase, 0))
                    writer.uint32(/* id 3, wireType 1 =*/25).double(message.phase);
                if (message.present != null && $Object.hasOwnProperty.call(message, "present") && message.present !== false)
                    writer.uint32(/* id 4, wireType 0 =*/32).bool(message.present);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a PodMember message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.PodMember
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.PodMember & tidepet.v1.PodMember.$Shape} PodMember
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            PodMember.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.PodMember();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.id = $root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1, message.id);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.slot = value;
                            else
                                delete message.slot;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.phase = value;
                            else
                                delete message.phase;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.present = value;
                            else
                                delete message.present;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return PodMember;
        })();

        v1.DroppedFood = (function() {

            /**
             * Properties of a DroppedFood.
             * @typedef {Object} tidepet.v1.DroppedFood.$Properties
             * @property {number} [time] DroppedFood time
             * @property {number} [x] DroppedFood x
             * @property {number} [y] DroppedFood y
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a DroppedFood.
             * @memberof tidepet.v1
             * @interface IDroppedFood
             * @augments tidepet.v1.DroppedFood.$Properties
             * @deprecated Use tidepet.v1.DroppedFood.$Properties instead.
             */

            /**
             * Shape of a DroppedFood.
             * @typedef {tidepet.v1.DroppedFood.$Properties} tidepet.v1.DroppedFood.$Shape
             */

            /**
             * Constructs a new DroppedFood.
             * @memberof tidepet.v1
             * @classdesc Represents a DroppedFood.
             * @constructor
             * @param {tidepet.v1.DroppedFood.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const DroppedFood = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * DroppedFood time.
             * @member {number} time
             * @memberof tidepet.v1.DroppedFood
             * @instance
             */
            DroppedFood.prototype.time = 0;

            /**
             * DroppedFood x.
             * @member {number} x
             * @memberof tidepet.v1.DroppedFood
             * @instance
             */
            DroppedFood.prototype.x = 0;

            /**
             * DroppedFood y.
             * @member {number} y
             * @memberof tidepet.v1.DroppedFood
             * @instance
             */
            DroppedFood.prototype.y = 0;

            /**
             * Encodes the specified DroppedFood message. Does not implicitly {@link tidepet.v1.DroppedFood.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.DroppedFood
             * @static
             * @param {tidepet.v1.DroppedFood.$Properties} message DroppedFood message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            DroppedFood.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.time != null && $Object.hasOwnProperty.call(message, "time") && !$Object.is(message.time, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.time);
                if (message.x != null && $Object.hasOwnProperty.call(message, "x") && !$Object.is(message.x, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.x);
                if (message.y != null && $Object.hasOwnProperty.call(message, "y") && !$Object.is(message.y, 0))
                    writer.uint32(/* id 3, wireType 1 =*/25).double(message.y);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a DroppedFood message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.DroppedFood
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.DroppedFood & tidepet.v1.DroppedFood.$Shape} DroppedFood
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            DroppedFood.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.DroppedFood();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.time = value;
                            else
                                delete message.time;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.x = value;
                            else
                                delete message.x;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.y = value;
                            else
                                delete message.y;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return DroppedFood;
        })();

        v1.World = (function() {

            /**
             * Properties of a World.
             * @typedef {Object} tidepet.v1.World.$Properties
             * @property {number} [tick] World tick
             * @property {number} [random] World random
             * @property {tidepet.v1.Behaviour} [behaviour] World behaviour
             * @property {number} [until] World until
             * @property {number} [targetX] World targetX
             * @property {number} [targetY] World targetY
             * @property {number} [x] World x
             * @property {number} [y] World y
             * @property {number} [flip] World flip
             * @property {number} [lit] World lit
             * @property {number} [lastActivity] World lastActivity
             * @property {number|null} [addressedAt] World addressedAt
             * @property {number} [waitSince] World waitSince
             * @property {tidepet.v1.DroppedFood.$Properties} [food] World food
             * @property {Array.<tidepet.v1.PodMember.$Properties>} [members] World members
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a World.
             * @memberof tidepet.v1
             * @interface IWorld
             * @augments tidepet.v1.World.$Properties
             * @deprecated Use tidepet.v1.World.$Properties instead.
             */

            /**
             * Shape of a World.
             * @typedef {{
             *   tick?: number;
             *   random?: number;
             *   behaviour?: tidepet.v1.Behaviour;
             *   until?: number;
             *   targetX?: number;
             *   targetY?: number;
             *   x?: number;
             *   y?: number;
             *   flip?: number;
             *   lit?: number;
             *   lastActivity?: number;
             *   addressedAt?: number|null;
             *   waitSince?: number;
             *   food?: tidepet.v1.DroppedFood.$Shape;
             *   members?: Array.<tidepet.v1.PodMember.$Shape>;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.World.$Shape
             */

            /**
             * Constructs a new World.
             * @memberof tidepet.v1
             * @classdesc Represents a World.
             * @constructor
             * @param {tidepet.v1.World.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const World = function (properties) {
                this.members = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * World tick.
             * @member {number} tick
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.tick = 0;

            /**
             * World random.
             * @member {number} random
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.random = 0;

            /**
             * World behaviour.
             * @member {tidepet.v1.Behaviour} behaviour
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.behaviour = 0;

            /**
             * World until.
             * @member {number} until
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.until = 0;

            /**
             * World targetX.
             * @member {number} targetX
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.targetX = 0;

            /**
             * World targetY.
             * @member {number} targetY
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.targetY = 0;

            /**
             * World x.
             * @member {number} x
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.x = 0;

            /**
             * World y.
             * @member {number} y
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.y = 0;

            /**
             * World flip.
             * @member {number} flip
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.flip = 0;

            /**
             * World lit.
             * @member {number} lit
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.lit = 0;

            /**
             * World lastActivity.
             * @member {number} lastActivity
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.lastActivity = 0;

            /**
             * World addressedAt.
             * @member {number|null} addressedAt
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.addressedAt = null;

            /**
             * World waitSince.
             * @member {number} waitSince
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.waitSince = 0;

            /**
             * World food.
             * @member {tidepet.v1.DroppedFood} food
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.food = null;

            /**
             * World members.
             * @member {Array.<tidepet.v1.PodMember>} members
             * @memberof tidepet.v1.World
             * @instance
             */
            World.prototype.members = $util.emptyArray;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(World.prototype, "_addressedAt", {
                get: $util.oneOfGetter($oneOfFields = ["addressedAt"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified World message. Does not implicitly {@link tidepet.v1.World.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.World
             * @static
             * @param {tidepet.v1.World.$Properties} message World message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            World.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.tick != null && $Object.hasOwnProperty.call(message, "tick") && (typeof message.tick === "object" ? message.tick.low || message.tick.high : message.tick !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.tick);
                if (message.random != null && $Object.hasOwnProperty.call(message, "random") && message.random !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.random);
                if (message.behaviour != null && $Object.hasOwnProperty.call(message, "behaviour") && message.behaviour !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).int32(message.behaviour);
                if (message.until != null && $Object.hasOwnProperty.call(message, "until") && !$Object.is(message.until, 0))
                    writer.uint32(/* id 4, wireType 1 =*/33).double(message.until);
                if (message.targetX != null && $Object.hasOwnProperty.call(message, "targetX") && !$Object.is(message.targetX, 0))
                    writer.uint32(/* id 5, wireType 1 =*/41).double(message.targetX);
                if (message.targetY != null && $Object.hasOwnProperty.call(message, "targetY") && !$Object.is(message.targetY, 0))
                    writer.uint32(/* id 6, wireType 1 =*/49).double(message.targetY);
                if (message.x != null && $Object.hasOwnProperty.call(message, "x") && !$Object.is(message.x, 0))
                    writer.uint32(/* id 7, wireType 1 =*/57).double(message.x);
                if (message.y != null && $Object.hasOwnProperty.call(message, "y") && !$Object.is(message.y, 0))
                    writer.uint32(/* id 8, wireType 1 =*/65).double(message.y);
                if (message.flip != null && $Object.hasOwnProperty.call(message, "flip") && !$Object.is(message.flip, 0))
                    writer.uint32(/* id 9, wireType 1 =*/73).double(message.flip);
                if (message.lit != null && $Object.hasOwnProperty.call(message, "lit") && !$Object.is(message.lit, 0))
                    writer.uint32(/* id 10, wireType 1 =*/81).double(message.lit);
                if (message.lastActivity != null && $Object.hasOwnProperty.call(message, "lastActivity") && !$Object.is(message.lastActivity, 0))
                    writer.uint32(/* id 11, wireType 1 =*/89).double(message.lastActivity);
                if (message.addressedAt != null && $Object.hasOwnProperty.call(message, "addressedAt"))
                    writer.uint32(/* id 12, wireType 1 =*/97).double(message.addressedAt);
                if (message.waitSince != null && $Object.hasOwnProperty.call(message, "waitSince") && !$Object.is(message.waitSince, 0))
                    writer.uint32(/* id 13, wireType 1 =*/105).double(message.waitSince);
                if (message.food != null && $Object.hasOwnProperty.call(message, "food"))
                    $root.tidepet.v1.DroppedFood.encode(message.food, writer.uint32(/* id 14, wireType 2 =*/114).fork(), _depth + 1).ldelim();
                if (message.members != null && message.members.length)
                    for (let i = 0; i < message.members.length; ++i)
                        $root.tidepet.v1.PodMember.encode(message.members[i], writer.uint32(/* id 15, wireType 2 =*/122).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a World message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.World
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.World & tidepet.v1.World.$Shape} World
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            World.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.World();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.tick = value;
                            else
                                delete message.tick;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.random = value;
                            else
                                delete message.random;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.behaviour = value;
                            else
                                delete message.behaviour;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.until = value;
                            else
                                delete message.until;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.targetX = value;
                            else
                                delete message.targetX;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.targetY = value;
                            else
                                delete message.targetY;
                            continue;
                        }
                    case 7: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.x = value;
                            else
                                delete message.x;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.y = value;
                            else
                                delete message.y;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.flip = value;
                            else
                                delete message.flip;
                            continue;
                        }
                    case 10: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.lit = value;
                            else
                                delete message.lit;
                            continue;
                        }
                    case 11: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.lastActivity = value;
                            else
                                delete message.lastActivity;
                            continue;
                        }
                    case 12: {
                            if (wireType !== 1)
                                break;
                            message.addressedAt = reader.double();
                            message._addressedAt = "addressedAt";
                            continue;
                        }
                    case 13: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.waitSince = value;
                            else
                                delete message.waitSince;
                            continue;
                        }
                    case 14: {
                            if (wireType !== 2)
                                break;
                            message.food = $root.tidepet.v1.DroppedFood.decode(reader, reader.size(), $undefined, _depth + 1, message.food);
                            continue;
                        }
                    case 15: {
                            if (wireType !== 2)
                                break;
                            if (!(message.members && message.members.length))
                                message.members = [];
                            message.members.push($root.tidepet.v1.PodMember.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return World;
        })();

        v1.Score = (function() {

            /**
             * Properties of a Score.
             * @typedef {Object} tidepet.v1.Score.$Properties
             * @property {number} [lastWindow] Score lastWindow
             * @property {number} [lastSequence] Score lastSequence
             * @property {boolean} [lastAddress] Score lastAddress
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Score.
             * @memberof tidepet.v1
             * @interface IScore
             * @augments tidepet.v1.Score.$Properties
             * @deprecated Use tidepet.v1.Score.$Properties instead.
             */

            /**
             * Shape of a Score.
             * @typedef {tidepet.v1.Score.$Properties} tidepet.v1.Score.$Shape
             */

            /**
             * Constructs a new Score.
             * @memberof tidepet.v1
             * @classdesc Represents a Score.
             * @constructor
             * @param {tidepet.v1.Score.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Score = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Score lastWindow.
             * @member {number} lastWindow
             * @memberof tidepet.v1.Score
             * @instance
             */
            Score.prototype.lastWindow = 0;

            /**
             * Score lastSequence.
             * @member {number} lastSequence
             * @memberof tidepet.v1.Score
             * @instance
             */
            Score.prototype.lastSequence = 0;

            /**
             * Score lastAddress.
             * @member {boolean} lastAddress
             * @memberof tidepet.v1.Score
             * @instance
             */
            Score.prototype.lastAddress = false;

            /**
             * Encodes the specified Score message. Does not implicitly {@link tidepet.v1.Score.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Score
             * @static
             * @param {tidepet.v1.Score.$Properties} message Score message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Score.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.lastWindow != null && $Object.hasOwnProperty.call(message, "lastWindow") && (typeof message.lastWindow === "object" ? message.lastWindow.low || message.lastWindow.high : message.lastWindow !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).sint64(message.lastWindow);
                if (message.lastSequence != null && $Object.hasOwnProperty.call(message, "lastSequence") && (typeof message.lastSequence === "object" ? message.lastSequence.low || message.lastSequence.high : message.lastSequence !== 0))
                    writer.uint32(/* id 2, wireType 0 =*/16).sint64(message.lastSequence);
                if (message.lastAddress != null && $Object.hasOwnProperty.call(message, "lastAddress") && message.lastAddress !== false)
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.lastAddress);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Score message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Score
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Score & tidepet.v1.Score.$Shape} Score
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Score.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Score();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.sint64()) === "object" ? value.low || value.high : value !== 0)
                                message.lastWindow = value;
                            else
                                delete message.lastWindow;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.sint64()) === "object" ? value.low || value.high : value !== 0)
                                message.lastSequence = value;
                            else
                                delete message.lastSequence;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.lastAddress = value;
                            else
                                delete message.lastAddress;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Score;
        })();

        v1.Recording = (function() {

            /**
             * Properties of a Recording.
             * @typedef {Object} tidepet.v1.Recording.$Properties
             * @property {string} [format] Recording format
             * @property {number} [formatVersion] Recording formatVersion
             * @property {number} [petReplayVersion] Recording petReplayVersion
             * @property {number|null} [expressionVersion] Recording expressionVersion
             * @property {Array.<tidepet.v1.Text.$Properties>} [agentIds] Recording agentIds
             * @property {Array.<tidepet.v1.Bucket.$Properties>} [tape] Recording tape
             * @property {Array.<tidepet.v1.Interaction.$Properties>} [interactions] Recording interactions
             * @property {tidepet.v1.RecordingCheckpoint.$Properties} [start] Recording start
             * @property {tidepet.v1.RecordingCheckpoint.$Properties} [checkpoint] Recording checkpoint
             * @property {number|null} [liveFromTick] Recording liveFromTick
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Recording.
             * @memberof tidepet.v1
             * @interface IRecording
             * @augments tidepet.v1.Recording.$Properties
             * @deprecated Use tidepet.v1.Recording.$Properties instead.
             */

            /**
             * Shape of a Recording.
             * @typedef {{
             *   format?: string;
             *   formatVersion?: number;
             *   petReplayVersion?: number;
             *   expressionVersion?: number|null;
             *   agentIds?: Array.<tidepet.v1.Text.$Shape>;
             *   tape?: Array.<tidepet.v1.Bucket.$Shape>;
             *   interactions?: Array.<tidepet.v1.Interaction.$Shape>;
             *   start?: tidepet.v1.RecordingCheckpoint.$Shape;
             *   checkpoint?: tidepet.v1.RecordingCheckpoint.$Shape;
             *   liveFromTick?: number|null;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.Recording.$Shape
             */

            /**
             * Constructs a new Recording.
             * @memberof tidepet.v1
             * @classdesc Represents a Recording.
             * @constructor
             * @param {tidepet.v1.Recording.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Recording = function (properties) {
                this.agentIds = [];
                this.tape = [];
                this.interactions = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Recording format.
             * @member {string} format
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.format = "";

            /**
             * Recording formatVersion.
             * @member {number} formatVersion
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.formatVersion = 0;

            /**
             * Recording petReplayVersion.
             * @member {number} petReplayVersion
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.petReplayVersion = 0;

            /**
             * Recording expressionVersion.
             * @member {number|null} expressionVersion
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.expressionVersion = null;

            /**
             * Recording agentIds.
             * @member {Array.<tidepet.v1.Text>} agentIds
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.agentIds = $util.emptyArray;

            /**
             * Recording tape.
             * @member {Array.<tidepet.v1.Bucket>} tape
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.tape = $util.emptyArray;

            /**
             * Recording interactions.
             * @member {Array.<tidepet.v1.Interaction>} interactions
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.interactions = $util.emptyArray;

            /**
             * Recording start.
             * @member {tidepet.v1.RecordingCheckpoint} start
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.start = null;

            /**
             * Recording checkpoint.
             * @member {tidepet.v1.RecordingCheckpoint} checkpoint
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.checkpoint = null;

            /**
             * Recording liveFromTick.
             * @member {number|null} liveFromTick
             * @memberof tidepet.v1.Recording
             * @instance
             */
            Recording.prototype.liveFromTick = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Recording.prototype, "_expressionVersion", {
                get: $util.oneOfGetter($oneOfFields = ["expressionVersion"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Recording.prototype, "_liveFromTick", {
                get: $util.oneOfGetter($oneOfFields = ["liveFromTick"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Recording message. Does not implicitly {@link tidepet.v1.Recording.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Recording
             * @static
             * @param {tidepet.v1.Recording.$Properties} message Recording message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Recording.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.format != null && $Object.hasOwnProperty.call(message, "format") && message.format !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.format);
                if (message.formatVersion != null && $Object.hasOwnProperty.call(message, "formatVersion") && message.formatVersion !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.formatVersion);
                if (message.petReplayVersion != null && $Object.hasOwnProperty.call(message, "petReplayVersion") && message.petReplayVersion !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).uint32(message.petReplayVersion);
                if (message.expressionVersion != null && $Object.hasOwnProperty.call(message, "expressionVersion"))
                    writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.expressionVersion);
                if (message.agentIds != null && message.agentIds.length)
                    for (let i = 0; i < message.agentIds.length; ++i)
                        $root.tidepet.v1.Text.encode(message.agentIds[i], writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
                if (message.tape != null && message.tape.length)
                    for (let i = 0; i < message.tape.length; ++i)
                        $root.tidepet.v1.Bucket.encode(message.tape[i], writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.interactions != null && message.interactions.length)
                    for (let i = 0; i < message.interactions.length; ++i)
                        $root.tidepet.v1.Interaction.encode(message.interactions[i], writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
                if (message.start != null && $Object.hasOwnProperty.call(message, "start"))
                    $root.tidepet.v1.RecordingCheckpoint.encode(message.start, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
                if (message.checkpoint != null && $Object.hasOwnProperty.call(message, "checkpoint"))
                    $root.tidepet.v1.RecordingCheckpoint.encode(message.checkpoint, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
                if (message.liveFromTick != null && $Object.hasOwnProperty.call(message, "liveFromTick"))
                    writer.uint32(/* id 10, wireType 0 =*/80).uint64(message.liveFromTick);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Recording message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Recording
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Recording & tidepet.v1.Recording.$Shape} Recording
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Recording.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Recording();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.format = value;
                            else
                                delete message.format;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.formatVersion = value;
                            else
                                delete message.formatVersion;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.petReplayVersion = value;
                            else
                                delete message.petReplayVersion;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            message.expressionVersion = reader.uint32();
                            message._expressionVersion = "expressionVersion";
                            continue;
                        }
                    case 5: {
                            if (wireType !== 2)
                                break;
                            if (!(message.agentIds && message.agentIds.length))
                                message.agentIds = [];
                            message.agentIds.push($root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            if (!(message.tape && message.tape.length))
                                message.tape = [];
                            message.tape.push($root.tidepet.v1.Bucket.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 7: {
                            if (wireType !== 2)
                                break;
                            if (!(message.interactions && message.interactions.length))
                                message.interactions = [];
                            message.interactions.push($root.tidepet.v1.Interaction.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 8: {
                            if (wireType !== 2)
                                break;
                            message.start = $root.tidepet.v1.RecordingCheckpoint.decode(reader, reader.size(), $undefined, _depth + 1, message.start);
                            continue;
                        }
                    case 9: {
                            if (wireType !== 2)
                                break;
                            message.checkpoint = $root.tidepet.v1.RecordingCheckpoint.decode(reader, reader.size(), $undefined, _depth + 1, message.checkpoint);
                            continue;
                        }
                    case 10: {
                            if (wireType !== 0)
                                break;
                            message.liveFromTick = reader.uint64();
                            message._liveFromTick = "liveFromTick";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Recording;
        })();

        v1.RecordingCheckpoint = (function() {

            /**
             * Properties of a RecordingCheckpoint.
             * @typedef {Object} tidepet.v1.RecordingCheckpoint.$Properties
             * @property {number} [petCheckpointVersion] RecordingCheckpoint petCheckpointVersion
             * @property {number|null} [historyStart] RecordingCheckpoint historyStart
             * @property {boolean|null} [hasTelemetry] RecordingCheckpoint hasTelemetry
             * @property {number} [history] RecordingCheckpoint history
             * @property {tidepet.v1.Particles.$Properties} [sim] RecordingCheckpoint sim
             * @property {tidepet.v1.Score.$Properties} [score] RecordingCheckpoint score
             * @property {number} [accumulator] RecordingCheckpoint accumulator
             * @property {number} [bucketIndex] RecordingCheckpoint bucketIndex
             * @property {number} [interactionIndex] RecordingCheckpoint interactionIndex
             * @property {number} [branchTick] RecordingCheckpoint branchTick
             * @property {tidepet.v1.World.$Properties} [world] RecordingCheckpoint world
             * @property {tidepet.v1.Text.$Properties} [lastStill] RecordingCheckpoint lastStill
             * @property {tidepet.v1.Frame.$Properties} [frame] RecordingCheckpoint frame
             * @property {Array.<tidepet.v1.Voice.$Properties>} [voices] RecordingCheckpoint voices
             * @property {number|null} [liveFromTick] RecordingCheckpoint liveFromTick
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a RecordingCheckpoint.
             * @memberof tidepet.v1
             * @interface IRecordingCheckpoint
             * @augments tidepet.v1.RecordingCheckpoint.$Properties
             * @deprecated Use tidepet.v1.RecordingCheckpoint.$Properties instead.
             */

            /**
             * Shape of a RecordingCheckpoint.
             * @typedef {{
             *   petCheckpointVersion?: number;
             *   historyStart?: number|null;
             *   hasTelemetry?: boolean|null;
             *   history?: number;
             *   sim?: tidepet.v1.Particles.$Shape;
             *   score?: tidepet.v1.Score.$Shape;
             *   accumulator?: number;
             *   bucketIndex?: number;
             *   interactionIndex?: number;
             *   branchTick?: number;
             *   world?: tidepet.v1.World.$Shape;
             *   lastStill?: tidepet.v1.Text.$Shape;
             *   frame?: tidepet.v1.Frame.$Shape;
             *   voices?: Array.<tidepet.v1.Voice.$Shape>;
             *   liveFromTick?: number|null;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.RecordingCheckpoint.$Shape
             */

            /**
             * Constructs a new RecordingCheckpoint.
             * @memberof tidepet.v1
             * @classdesc Represents a RecordingCheckpoint.
             * @constructor
             * @param {tidepet.v1.RecordingCheckpoint.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const RecordingCheckpoint = function (properties) {
                this.voices = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * RecordingCheckpoint petCheckpointVersion.
             * @member {number} petCheckpointVersion
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.petCheckpointVersion = 0;

            /**
             * RecordingCheckpoint historyStart.
             * @member {number|null} historyStart
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.historyStart = null;

            /**
             * RecordingCheckpoint hasTelemetry.
             * @member {boolean|null} hasTelemetry
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.hasTelemetry = null;

            /**
             * RecordingCheckpoint history.
             * @member {number} history
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.history = 0;

            /**
             * RecordingCheckpoint sim.
             * @member {tidepet.v1.Particles} sim
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.sim = null;

            /**
             * RecordingCheckpoint score.
             * @member {tidepet.v1.Score} score
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.score = null;

            /**
             * RecordingCheckpoint accumulator.
             * @member {number} accumulator
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.accumulator = 0;

            /**
             * RecordingCheckpoint bucketIndex.
             * @member {number} bucketIndex
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.bucketIndex = 0;

            /**
             * RecordingCheckpoint interactionIndex.
             * @member {number} interactionIndex
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.interactionIndex = 0;

            /**
             * RecordingCheckpoint branchTick.
             * @member {number} branchTick
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.branchTick = 0;

            /**
             * RecordingCheckpoint world.
             * @member {tidepet.v1.World} world
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.world = null;

            /**
             * RecordingCheckpoint lastStill.
             * @member {tidepet.v1.Text} lastStill
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.lastStill = null;

            /**
             * RecordingCheckpoint frame.
             * @member {tidepet.v1.Frame} frame
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.frame = null;

            /**
             * RecordingCheckpoint voices.
             * @member {Array.<tidepet.v1.Voice>} voices
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.voices = $util.emptyArray;

            /**
             * RecordingCheckpoint liveFromTick.
             * @member {number|null} liveFromTick
             * @memberof tidepet.v1.RecordingCheckpoint
             * @instance
             */
            RecordingCheckpoint.prototype.liveFromTick = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(RecordingCheckpoint.prototype, "_historyStart", {
                get: $util.oneOfGetter($oneOfFields = ["historyStart"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(RecordingCheckpoint.prototype, "_hasTelemetry", {
                get: $util.oneOfGetter($oneOfFields = ["hasTelemetry"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(RecordingCheckpoint.prototype, "_liveFromTick", {
                get: $util.oneOfGetter($oneOfFields = ["liveFromTick"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified RecordingCheckpoint message. Does not implicitly {@link tidepet.v1.RecordingCheckpoint.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.RecordingCheckpoint
             * @static
             * @param {tidepet.v1.RecordingCheckpoint.$Properties} message RecordingCheckpoint message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            RecordingCheckpoint.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.petCheckpointVersion != null && $Object.hasOwnProperty.call(message, "petCheckpointVersion") && message.petCheckpointVersion !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.petCheckpointVersion);
                if (message.historyStart != null && $Object.hasOwnProperty.call(message, "historyStart"))
                    writer.uint32(/* id 2, wireType 0 =*/16).uint64(message.historyStart);
                if (message.hasTelemetry != null && $Object.hasOwnProperty.call(message, "hasTelemetry"))
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.hasTelemetry);
                if (message.history != null && $Object.hasOwnProperty.call(message, "history") && message.history !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).uint32(message.history);
                if (message.sim != null && $Object.hasOwnProperty.call(message, "sim"))
                    $root.tidepet.v1.Particles.encode(message.sim, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
                if (message.score != null && $Object.hasOwnProperty.call(message, "score"))
                    $root.tidepet.v1.Score.encode(message.score, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.accumulator != null && $Object.hasOwnProperty.call(message, "accumulator") && !$Object.is(message.accumulator, 0))
                    writer.uint32(/* id 7, wireType 1 =*/57).double(message.accumulator);
                if (message.bucketIndex != null && $Object.hasOwnProperty.call(message, "bucketIndex") && message.bucketIndex !== 0)
                    writer.uint32(/* id 8, wireType 0 =*/64).sint32(message.bucketIndex);
                if (message.interactionIndex != null && $Object.hasOwnProperty.call(message, "interactionIndex") && message.interactionIndex !== 0)
                    writer.uint32(/* id 9, wireType 0 =*/72).uint32(message.interactionIndex);
                if (message.branchTick != null && $Object.hasOwnProperty.call(message, "branchTick") && (typeof message.branchTick === "object" ? message.branchTick.low || message.branchTick.high : message.branchTick !== 0))
                    writer.uint32(/* id 10, wireType 0 =*/80).sint64(message.branchTick);
                if (message.world != null && $Object.hasOwnProperty.call(message, "world"))
                    $root.tidepet.v1.World.encode(message.world, writer.uint32(/* id 11, wireType 2 =*/90).fork(), _depth + 1).ldelim();
                if (message.lastStill != null && $Object.hasOwnProperty.call(message, "lastStill"))
                    $root.tidepet.v1.Text.encode(message.lastStill, writer.uint32(/* id 12, wireType 2 =*/98).fork(), _depth + 1).ldelim();
                if (message.frame != null && $Object.hasOwnProperty.call(message, "frame"))
                    $root.tidepet.v1.Frame.encode(message.frame, writer.uint32(/* id 13, wireType 2 =*/106).fork(), _depth + 1).ldelim();
                if (message.voices != null && message.voices.length)
                    for (let i = 0; i < message.voices.length; ++i)
                        $root.tidepet.v1.Voice.encode(message.voices[i], writer.uint32(/* id 14, wireType 2 =*/114).fork(), _depth + 1).ldelim();
                if (message.liveFromTick != null && $Object.hasOwnProperty.call(message, "liveFromTick"))
                    writer.uint32(/* id 15, wireType 0 =*/120).uint64(message.liveFromTick);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a RecordingCheckpoint message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.RecordingCheckpoint
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.RecordingCheckpoint & tidepet.v1.RecordingCheckpoint.$Shape} RecordingCheckpoint
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            RecordingCheckpoint.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.RecordingCheckpoint();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.petCheckpointVersion = value;
                            else
                                delete message.petCheckpointVersion;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            message.historyStart = reader.uint64();
                            message._historyStart = "historyStart";
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            message.hasTelemetry = reader.bool();
                            message._hasTelemetry = "hasTelemetry";
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.history = value;
                            else
                                delete message.history;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 2)
                                break;
                            message.sim = $root.tidepet.v1.Particles.decode(reader, reader.size(), $undefined, _depth + 1, message.sim);
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            message.score = $root.tidepet.v1.Score.decode(reader, reader.size(), $undefined, _depth + 1, message.score);
                            continue;
                        }
                    case 7: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.accumulator = value;
                            else
                                delete message.accumulator;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.sint32())
                                message.bucketIndex = value;
                            else
                                delete message.bucketIndex;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.interactionIndex = value;
                            else
                                delete message.interactionIndex;
                            continue;
                        }
                    case 10: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.sint64()) === "object" ? value.low || value.high : value !== 0)
                                message.branchTick = value;
                            else
                                delete message.branchTick;
                            continue;
                        }
                    case 11: {
                            if (wireType !== 2)
                                break;
                            message.world = $root.tidepet.v1.World.decode(reader, reader.size(), $undefined, _depth + 1, message.world);
                            continue;
                        }
                    case 12: {
                            if (wireType !== 2)
                                break;
                            message.lastStill = $root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1, message.lastStill);
                            continue;
                        }
                    case 13: {
                            if (wireType !== 2)
                                break;
                            message.frame = $root.tidepet.v1.Frame.decode(reader, reader.size(), $undefined, _depth + 1, message.frame);
                            continue;
                        }
                    case 14: {
                            if (wireType !== 2)
                                break;
                            if (!(message.voices && message.voices.length))
                                message.voices = [];
                            message.voices.push($root.tidepet.v1.Voice.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 15: {
                            if (wireType !== 0)
                                break;
                            message.liveFromTick = reader.uint64();
                            message._liveFromTick = "liveFromTick";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return RecordingCheckpoint;
        })();

        v1.Particles = (function() {

            /**
             * Properties of a Particles.
             * @typedef {Object} tidepet.v1.Particles.$Properties
             * @property {number} [version] Particles version
             * @property {number|null} [expressionVersion] Particles expressionVersion
             * @property {Array.<number>} [body] Particles body
             * @property {Array.<number>} [particles] Particles particles
             * @property {number} [phase] Particles phase
             * @property {number} [clock] Particles clock
             * @property {number} [tear] Particles tear
             * @property {number} [previous] Particles previous
             * @property {number} [current] Particles current
             * @property {Array.<number>} [color] Particles color
             * @property {tidepet.v1.ParticleLook.$Properties} [frame] Particles frame
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Particles.
             * @memberof tidepet.v1
             * @interface IParticles
             * @augments tidepet.v1.Particles.$Properties
             * @deprecated Use tidepet.v1.Particles.$Properties instead.
             */

            /**
             * Shape of a Particles.
             * @typedef {tidepet.v1.Particles.$Properties} tidepet.v1.Particles.$Shape
             */

            /**
             * Constructs a new Particles.
             * @memberof tidepet.v1
             * @classdesc Represents a Particles.
             * @constructor
             * @param {tidepet.v1.Particles.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Particles = function (properties) {
                this.body = [];
                this.particles = [];
                this.color = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Particles version.
             * @member {number} version
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.version = 0;

            /**
             * Particles expressionVersion.
             * @member {number|null} expressionVersion
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.expressionVersion = null;

            /**
             * Particles body.
             * @member {Array.<number>} body
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.body = $util.emptyArray;

            /**
             * Particles particles.
             * @member {Array.<number>} particles
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.particles = $util.emptyArray;

            /**
             * Particles phase.
             * @member {number} phase
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.phase = 0;

            /**
             * Particles clock.
             * @member {number} clock
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.clock = 0;

            /**
             * Particles tear.
             * @member {number} tear
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.tear = 0;

            /**
             * Particles previous.
             * @member {number} previous
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.previous = 0;

            /**
             * Particles current.
             * @member {number} current
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.current = 0;

            /**
             * Particles color.
             * @member {Array.<number>} color
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.color = $util.emptyArray;

            /**
             * Particles frame.
             * @member {tidepet.v1.ParticleLook} frame
             * @memberof tidepet.v1.Particles
             * @instance
             */
            Particles.prototype.frame = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Particles.prototype, "_expressionVersion", {
                get: $util.oneOfGetter($oneOfFields = ["expressionVersion"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Particles message. Does not implicitly {@link tidepet.v1.Particles.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Particles
             * @static
             * @param {tidepet.v1.Particles.$Properties} message Particles message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Particles.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.version != null && $Object.hasOwnProperty.call(message, "version") && message.version !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.version);
                if (message.expressionVersion != null && $Object.hasOwnProperty.call(message, "expressionVersion"))
                    writer.uint32(/* id 2, wireType 0 =*/16).uint32(message.expressionVersion);
                if (message.body != null && message.body.length)
                    writer.uint32(/* id 3, wireType 2 =*/26).doubles(message.body);
                if (message.particles != null && message.particles.length)
                    writer.uint32(/* id 4, wireType 2 =*/34).doubles(message.particles);
                if (message.phase != null && $Object.hasOwnProperty.call(message, "phase") && !$Object.is(message.phase, 0))
                    writer.uint32(/* id 5, wireType 1 =*/41).double(message.phase);
                if (message.clock != null && $Object.hasOwnProperty.call(message, "clock") && !$Object.is(message.clock, 0))
                    writer.uint32(/* id 6, wireType 1 =*/49).double(message.clock);
                if (message.tear != null && $Object.hasOwnProperty.call(message, "tear") && !$Object.is(message.tear, 0))
                    writer.uint32(/* id 7, wireType 1 =*/57).double(message.tear);
                if (message.previous != null && $Object.hasOwnProperty.call(message, "previous") && message.previous !== 0)
                    writer.uint32(/* id 8, wireType 0 =*/64).uint32(message.previous);
                if (message.current != null && $Object.hasOwnProperty.call(message, "current") && message.current !== 0)
                    writer.uint32(/* id 9, wireType 0 =*/72).uint32(message.current);
                if (message.color != null && message.color.length)
                    writer.uint32(/* id 10, wireType 2 =*/82).doubles(message.color);
                if (message.frame != null && $Object.hasOwnProperty.call(message, "frame"))
                    $root.tidepet.v1.ParticleLook.encode(message.frame, writer.uint32(/* id 11, wireType 2 =*/90).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Particles message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Particles
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Particles & tidepet.v1.Particles.$Shape} Particles
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Particles.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Particles();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.version = value;
                            else
                                delete message.version;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            message.expressionVersion = reader.uint32();
                            message._expressionVersion = "expressionVersion";
                            continue;
                        }
                    case 3: {
                            if (wireType === 2) {
                                if (!(message.body && message.body.length))
                                    message.body = [];
                                reader.doubles(message.body);
                                continue;
                            }
                            if (wireType !== 1)
                                break;
                            if (!(message.body && message.body.length))
                                message.body = [];
                            message.body.push(reader.double());
                            continue;
                        }
                    case 4: {
                            if (wireType === 2) {
                                if (!(message.particles && message.particles.length))
                                    message.particles = [];
                                reader.doubles(message.particles);
                                continue;
                            }
                            if (wireType !== 1)
                                break;
                            if (!(message.particles && message.particles.length))
                                message.particles = [];
                            message.particles.push(reader.double());
                            continue;
                        }
                    case 5: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.phase = value;
                            else
                                delete message.phase;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.clock = value;
                            else
                                delete message.clock;
                            continue;
                        }
                    case 7: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.tear = value;
                            else
                                delete message.tear;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.previous = value;
                            else
                                delete message.previous;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.current = value;
                            else
                                delete message.current;
                            continue;
                        }
                    case 10: {
                            if (wireType === 2) {
                                if (!(message.color && message.color.length))
                                    message.color = [];
                                reader.doubles(message.color);
                                continue;
                            }
                            if (wireType !== 1)
                                break;
                            if (!(message.color && message.color.length))
                                message.color = [];
                            message.color.push(reader.double());
                            continue;
                        }
                    case 11: {
                            if (wireType !== 2)
                                break;
                            message.frame = $root.tidepet.v1.ParticleLook.decode(reader, reader.size(), $undefined, _depth + 1, message.frame);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Particles;
        })();

        v1.ParticleLook = (function() {

            /**
             * Properties of a ParticleLook.
             * @typedef {Object} tidepet.v1.ParticleLook.$Properties
             * @property {number} [r] ParticleLook r
             * @property {number} [g] ParticleLook g
             * @property {number} [b] ParticleLook b
             * @property {number} [alpha] ParticleLook alpha
             * @property {boolean} [hollow] ParticleLook hollow
             * @property {tidepet.v1.Channel} [channel] ParticleLook channel
             * @property {string} [arch] ParticleLook arch
             * @property {number} [work] ParticleLook work
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a ParticleLook.
             * @memberof tidepet.v1
             * @interface IParticleLook
             * @augments tidepet.v1.ParticleLook.$Properties
             * @deprecated Use tidepet.v1.ParticleLook.$Properties instead.
             */

            /**
             * Shape of a ParticleLook.
             * @typedef {tidepet.v1.ParticleLook.$Properties} tidepet.v1.ParticleLook.$Shape
             */

            /**
             * Constructs a new ParticleLook.
             * @memberof tidepet.v1
             * @classdesc Represents a ParticleLook.
             * @constructor
             * @param {tidepet.v1.ParticleLook.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const ParticleLook = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * ParticleLook r.
             * @member {number} r
             * @memberof tidepet.v1.ParticleLook
             * @instance
             */
            ParticleLook.prototype.r = 0;

            /**
             * ParticleLook g.
             * @member {number} g
             * @memberof tidepet.v1.ParticleLook
             * @instance
             */
            ParticleLook.prototype.g = 0;

            /**
             * ParticleLook b.
             * @member {number} b
             * @memberof tidepet.v1.ParticleLook
             * @instance
             */
            ParticleLook.prototype.b = 0;

            /**
             * ParticleLook alpha.
             * @member {number} alpha
             * @memberof tidepet.v1.ParticleLook
             * @instance
             */
            ParticleLook.prototype.alpha = 0;

            /**
             * ParticleLook hollow.
             * @member {boolean} hollow
             * @memberof tidepet.v1.ParticleLook
             * @instance
             */
            ParticleLook.prototype.hollow = false;

            /**
             * ParticleLook channel.
             * @member {tidepet.v1.Channel} channel
             * @memberof tidepet.v1.ParticleLook
             * @instance
             */
            ParticleLook.prototype.channel = 0;

            /**
             * ParticleLook arch.
             * @member {string} arch
             * @memberof tidepet.v1.ParticleLook
             * @instance
             */
            ParticleLook.prototype.arch = "";

            /**
             * ParticleLook work.
             * @member {number} work
             * @memberof tidepet.v1.ParticleLook
             * @instance
             */
            ParticleLook.prototype.work = 0;

            /**
             * Encodes the specified ParticleLook message. Does not implicitly {@link tidepet.v1.ParticleLook.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.ParticleLook
             * @static
             * @param {tidepet.v1.ParticleLook.$Properties} message ParticleLook message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            ParticleLook.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.r != null && $Object.hasOwnProperty.call(message, "r") && !$Object.is(message.r, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.r);
                if (message.g != null && $Object.hasOwnProperty.call(message, "g") && !$Object.is(message.g, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.g);
                if (message.b != null && $Object.hasOwnProperty.call(message, "b") && !$Object.is(message.b, 0))
                    writer.uint32(/* id 3, wireType 1 =*/25).double(message.b);
                if (message.alpha != null && $Object.hasOwnProperty.call(message, "alpha") && !$Object.is(message.alpha, 0))
                    writer.uint32(/* id 4, wireType 1 =*/33).double(message.alpha);
                if (message.hollow != null && $Object.hasOwnProperty.call(message, "hollow") && message.hollow !== false)
                    writer.uint32(/* id 5, wireType 0 =*/40).bool(message.hollow);
                if (message.channel != null && $Object.hasOwnProperty.call(message, "channel") && message.channel !== 0)
                    writer.uint32(/* id 6, wireType 0 =*/48).int32(message.channel);
                if (message.arch != null && $Object.hasOwnProperty.call(message, "arch") && message.arch !== "")
                    writer.uint32(/* id 7, wireType 2 =*/58).string(message.arch);
                if (message.work != null && $Object.hasOwnProperty.call(message, "work") && !$Object.is(message.work, 0))
                    writer.uint32(/* id 8, wireType 1 =*/65).double(message.work);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a ParticleLook message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.ParticleLook
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.ParticleLook & tidepet.v1.ParticleLook.$Shape} ParticleLook
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            ParticleLook.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.ParticleLook();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.r = value;
                            else
                                delete message.r;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.g = value;
                            else
                                delete message.g;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.b = value;
                            else
                                delete message.b;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.alpha = value;
                            else
                                delete message.alpha;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.hollow = value;
                            else
                                delete message.hollow;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.channel = value;
                            else
                                delete message.channel;
                            continue;
                        }
                    case 7: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.arch = value;
                            else
                                delete message.arch;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.work = value;
                            else
                                delete message.work;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return ParticleLook;
        })();

        /**
         * Needs enum.
         * @name tidepet.v1.Needs
         * @enum {number}
         * @property {number} NEEDS_UNSPECIFIED=0 NEEDS_UNSPECIFIED value
         * @property {number} NEEDS_NONE=1 NEEDS_NONE value
         * @property {number} NEEDS_ORIENT=2 NEEDS_ORIENT value
         * @property {number} NEEDS_APPROACH=3 NEEDS_APPROACH value
         * @property {number} NEEDS_CALL=4 NEEDS_CALL value
         */
        v1.Needs = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "NEEDS_UNSPECIFIED"] = 0;
            values[valuesById[1] = "NEEDS_NONE"] = 1;
            values[valuesById[2] = "NEEDS_ORIENT"] = 2;
            values[valuesById[3] = "NEEDS_APPROACH"] = 3;
            values[valuesById[4] = "NEEDS_CALL"] = 4;
            return values;
        })();

        v1.Frame = (function() {

            /**
             * Properties of a Frame.
             * @typedef {Object} tidepet.v1.Frame.$Properties
             * @property {number} [timeMs] Frame timeMs
             * @property {tidepet.v1.Behaviour} [behaviour] Frame behaviour
             * @property {tidepet.v1.PetState.$Properties} [state] Frame state
             * @property {tidepet.v1.Bucket.$Properties} [telemetry] Frame telemetry
             * @property {tidepet.v1.Needs} [needs] Frame needs
             * @property {Array.<tidepet.v1.PodMember.$Properties>} [pod] Frame pod
             * @property {number} [surface] Frame surface
             * @property {number} [caustic] Frame caustic
             * @property {tidepet.v1.FallingFood.$Properties} [food] Frame food
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Frame.
             * @memberof tidepet.v1
             * @interface IFrame
             * @augments tidepet.v1.Frame.$Properties
             * @deprecated Use tidepet.v1.Frame.$Properties instead.
             */

            /**
             * Shape of a Frame.
             * @typedef {{
             *   timeMs?: number;
             *   behaviour?: tidepet.v1.Behaviour;
             *   state?: tidepet.v1.PetState.$Shape;
             *   telemetry?: tidepet.v1.Bucket.$Shape;
             *   needs?: tidepet.v1.Needs;
             *   pod?: Array.<tidepet.v1.PodMember.$Shape>;
             *   surface?: number;
             *   caustic?: number;
             *   food?: tidepet.v1.FallingFood.$Shape;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.Frame.$Shape
             */

            /**
             * Constructs a new Frame.
             * @memberof tidepet.v1
             * @classdesc Represents a Frame.
             * @constructor
             * @param {tidepet.v1.Frame.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Frame = function (properties) {
                this.pod = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Frame timeMs.
             * @member {number} timeMs
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.timeMs = 0;

            /**
             * Frame behaviour.
             * @member {tidepet.v1.Behaviour} behaviour
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.behaviour = 0;

            /**
             * Frame state.
             * @member {tidepet.v1.PetState} state
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.state = null;

            /**
             * Frame telemetry.
             * @member {tidepet.v1.Bucket} telemetry
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.telemetry = null;

            /**
             * Frame needs.
             * @member {tidepet.v1.Needs} needs
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.needs = 0;

            /**
             * Frame pod.
             * @member {Array.<tidepet.v1.PodMember>} pod
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.pod = $util.emptyArray;

            /**
             * Frame surface.
             * @member {number} surface
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.surface = 0;

            /**
             * Frame caustic.
             * @member {number} caustic
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.caustic = 0;

            /**
             * Frame food.
             * @member {tidepet.v1.FallingFood} food
             * @memberof tidepet.v1.Frame
             * @instance
             */
            Frame.prototype.food = null;

            /**
             * Encodes the specified Frame message. Does not implicitly {@link tidepet.v1.Frame.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Frame
             * @static
             * @param {tidepet.v1.Frame.$Properties} message Frame message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Frame.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.timeMs != null && $Object.hasOwnProperty.call(message, "timeMs") && !$Object.is(message.timeMs, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.timeMs);
                if (message.behaviour != null && $Object.hasOwnProperty.call(message, "behaviour") && message.behaviour !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).int32(message.behaviour);
                if (message.state != null && $Object.hasOwnProperty.call(message, "state"))
                    $root.tidepet.v1.PetState.encode(message.state, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.telemetry != null && $Object.hasOwnProperty.call(message, "telemetry"))
                    $root.tidepet.v1.Bucket.encode(message.telemetry, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
                if (message.needs != null && $Object.hasOwnProperty.call(message, "needs") && message.needs !== 0)
                    writer.uint32(/* id 5, wireType 0 =*/40).int32(message.needs);
                if (message.pod != null && message.pod.length)
                    for (let i = 0; i < message.pod.length; ++i)
                        $root.tidepet.v1.PodMember.encode(message.pod[i], writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.surface != null && $Object.hasOwnProperty.call(message, "surface") && !$Object.is(message.surface, 0))
                    writer.uint32(/* id 7, wireType 1 =*/57).double(message.surface);
                if (message.caustic != null && $Object.hasOwnProperty.call(message, "caustic") && !$Object.is(message.caustic, 0))
                    writer.uint32(/* id 8, wireType 1 =*/65).double(message.caustic);
                if (message.food != null && $Object.hasOwnProperty.call(message, "food"))
                    $root.tidepet.v1.FallingFood.encode(message.food, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Frame message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Frame
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Frame & tidepet.v1.Frame.$Shape} Frame
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Frame.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Frame();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.timeMs = value;
                            else
                                delete message.timeMs;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.behaviour = value;
                            else
                                delete message.behaviour;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.state = $root.tidepet.v1.PetState.decode(reader, reader.size(), $undefined, _depth + 1, message.state);
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            message.telemetry = $root.tidepet.v1.Bucket.decode(reader, reader.size(), $undefined, _depth + 1, message.telemetry);
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.needs = value;
                            else
                                delete message.needs;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            if (!(message.pod && message.pod.length))
                                message.pod = [];
                            message.pod.push($root.tidepet.v1.PodMember.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 7: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.surface = value;
                            else
                                delete message.surface;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.caustic = value;
                            else
                                delete message.caustic;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 2)
                                break;
                            message.food = $root.tidepet.v1.FallingFood.decode(reader, reader.size(), $undefined, _depth + 1, message.food);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Frame;
        })();

        v1.PetState = (function() {

            /**
             * Properties of a PetState.
             * @typedef {Object} tidepet.v1.PetState.$Properties
             * @property {number} [activity] PetState activity
             * @property {number} [coherence] PetState coherence
             * @property {number} [attention] PetState attention
             * @property {tidepet.v1.Channel} [channel] PetState channel
             * @property {number} [observed] PetState observed
             * @property {number} [roamX] PetState roamX
             * @property {number} [roamY] PetState roamY
             * @property {number} [flip] PetState flip
             * @property {number} [lit] PetState lit
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a PetState.
             * @memberof tidepet.v1
             * @interface IPetState
             * @augments tidepet.v1.PetState.$Properties
             * @deprecated Use tidepet.v1.PetState.$Properties instead.
             */

            /**
             * Shape of a PetState.
             * @typedef {tidepet.v1.PetState.$Properties} tidepet.v1.PetState.$Shape
             */

            /**
             * Constructs a new PetState.
             * @memberof tidepet.v1
             * @classdesc Represents a PetState.
             * @constructor
             * @param {tidepet.v1.PetState.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const PetState = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * PetState activity.
             * @member {number} activity
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.activity = 0;

            /**
             * PetState coherence.
             * @member {number} coherence
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.coherence = 0;

            /**
             * PetState attention.
             * @member {number} attention
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.attention = 0;

            /**
             * PetState channel.
             * @member {tidepet.v1.Channel} channel
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.channel = 0;

            /**
             * PetState observed.
             * @member {number} observed
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.observed = 0;

            /**
             * PetState roamX.
             * @member {number} roamX
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.roamX = 0;

            /**
             * PetState roamY.
             * @member {number} roamY
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.roamY = 0;

            /**
             * PetState flip.
             * @member {number} flip
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.flip = 0;

            /**
             * PetState lit.
             * @member {number} lit
             * @memberof tidepet.v1.PetState
             * @instance
             */
            PetState.prototype.lit = 0;

            /**
             * Encodes the specified PetState message. Does not implicitly {@link tidepet.v1.PetState.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.PetState
             * @static
             * @param {tidepet.v1.PetState.$Properties} message PetState message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            PetState.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.activity != null && $Object.hasOwnProperty.call(message, "activity") && !$Object.is(message.activity, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.activity);
                if (message.coherence != null && $Object.hasOwnProperty.call(message, "coherence") && !$Object.is(message.coherence, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.coherence);
                if (message.attention != null && $Object.hasOwnProperty.call(message, "attention") && !$Object.is(message.attention, 0))
                    writer.uint32(/* id 3, wireType 1 =*/25).double(message.attention);
                if (message.channel != null && $Object.hasOwnProperty.call(message, "channel") && message.channel !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).int32(message.channel);
                if (message.observed != null && $Object.hasOwnProperty.call(message, "observed") && !$Object.is(message.observed, 0))
                    writer.uint32(/* id 5, wireType 1 =*/41).double(message.observed);
                if (message.roamX != null && $Object.hasOwnProperty.call(message, "roamX") && !$Object.is(message.roamX, 0))
                    writer.uint32(/* id 6, wireType 1 =*/49).double(message.roamX);
                if (message.roamY != null && $Object.hasOwnProperty.call(message, "roamY") && !$Object.is(message.roamY, 0))
                    writer.uint32(/* id 7, wireType 1 =*/57).double(message.roamY);
                if (message.flip != null && $Object.hasOwnProperty.call(message, "flip") && !$Object.is(message.flip, 0))
                    writer.uint32(/* id 8, wireType 1 =*/65).double(message.flip);
                if (message.lit != null && $Object.hasOwnProperty.call(message, "lit") && !$Object.is(message.lit, 0))
                    writer.uint32(/* id 9, wireType 1 =*/73).double(message.lit);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a PetState message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.PetState
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.PetState & tidepet.v1.PetState.$Shape} PetState
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            PetState.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.PetState();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.activity = value;
                            else
                                delete message.activity;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.coherence = value;
                            else
                                delete message.coherence;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.attention = value;
                            else
                                delete message.attention;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.channel = value;
                            else
                                delete message.channel;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.observed = value;
                            else
                                delete message.observed;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.roamX = value;
                            else
                                delete message.roamX;
                            continue;
                        }
                    case 7: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.roamY = value;
                            else
                                delete message.roamY;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.flip = value;
                            else
                                delete message.flip;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.lit = value;
                            else
                                delete message.lit;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return PetState;
        })();

        v1.FallingFood = (function() {

            /**
             * Properties of a FallingFood.
             * @typedef {Object} tidepet.v1.FallingFood.$Properties
             * @property {number} [x] FallingFood x
             * @property {number} [y] FallingFood y
             * @property {number} [life] FallingFood life
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a FallingFood.
             * @memberof tidepet.v1
             * @interface IFallingFood
             * @augments tidepet.v1.FallingFood.$Properties
             * @deprecated Use tidepet.v1.FallingFood.$Properties instead.
             */

            /**
             * Shape of a FallingFood.
             * @typedef {tidepet.v1.FallingFood.$Properties} tidepet.v1.FallingFood.$Shape
             */

            /**
             * Constructs a new FallingFood.
             * @memberof tidepet.v1
             * @classdesc Represents a FallingFood.
             * @constructor
             * @param {tidepet.v1.FallingFood.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const FallingFood = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * FallingFood x.
             * @member {number} x
             * @memberof tidepet.v1.FallingFood
             * @instance
             */
            FallingFood.prototype.x = 0;

            /**
             * FallingFood y.
             * @member {number} y
             * @memberof tidepet.v1.FallingFood
             * @instance
             */
            FallingFood.prototype.y = 0;

            /**
             * FallingFood life.
             * @member {number} life
             * @memberof tidepet.v1.FallingFood
             * @instance
             */
            FallingFood.prototype.life = 0;

            /**
             * Encodes the specified FallingFood message. Does not implicitly {@link tidepet.v1.FallingFood.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.FallingFood
             * @static
             * @param {tidepet.v1.FallingFood.$Properties} message FallingFood message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            FallingFood.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.x != null && $Object.hasOwnProperty.call(message, "x") && !$Object.is(message.x, 0))
                    writer.uint32(/* id 1, wireType 1 =*/9).double(message.x);
                if (message.y != null && $Object.hasOwnProperty.call(message, "y") && !$Object.is(message.y, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.y);
                if (message.life != null && $Object.hasOwnProperty.call(message, "life") && !$Object.is(message.life, 0))
                    writer.uint32(/* id 3, wireType 1 =*/25).double(message.life);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a FallingFood message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.FallingFood
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.FallingFood & tidepet.v1.FallingFood.$Shape} FallingFood
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            FallingFood.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.FallingFood();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.x = value;
                            else
                                delete message.x;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.y = value;
                            else
                                delete message.y;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.life = value;
                            else
                                delete message.life;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return FallingFood;
        })();

        /**
         * VoiceKind enum.
         * @name tidepet.v1.VoiceKind
         * @enum {number}
         * @property {number} VOICE_KIND_UNSPECIFIED=0 VOICE_KIND_UNSPECIFIED value
         * @property {number} VOICE_KIND_TONE=1 VOICE_KIND_TONE value
         * @property {number} VOICE_KIND_NOISE=2 VOICE_KIND_NOISE value
         */
        v1.VoiceKind = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "VOICE_KIND_UNSPECIFIED"] = 0;
            values[valuesById[1] = "VOICE_KIND_TONE"] = 1;
            values[valuesById[2] = "VOICE_KIND_NOISE"] = 2;
            return values;
        })();

        v1.Voice = (function() {

            /**
             * Properties of a Voice.
             * @typedef {Object} tidepet.v1.Voice.$Properties
             * @property {tidepet.v1.Text.$Properties} [id] Voice id
             * @property {number} [start] Voice start
             * @property {number} [duration] Voice duration
             * @property {number} [frequency] Voice frequency
             * @property {number} [gain] Voice gain
             * @property {number} [pan] Voice pan
             * @property {tidepet.v1.VoiceKind} [kind] Voice kind
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Voice.
             * @memberof tidepet.v1
             * @interface IVoice
             * @augments tidepet.v1.Voice.$Properties
             * @deprecated Use tidepet.v1.Voice.$Properties instead.
             */

            /**
             * Shape of a Voice.
             * @typedef {{
             *   id?: tidepet.v1.Text.$Shape;
             *   start?: number;
             *   duration?: number;
             *   frequency?: number;
             *   gain?: number;
             *   pan?: number;
             *   kind?: tidepet.v1.VoiceKind;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.Voice.$Shape
             */

            /**
             * Constructs a new Voice.
             * @memberof tidepet.v1
             * @classdesc Represents a Voice.
             * @constructor
             * @param {tidepet.v1.Voice.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Voice = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Voice id.
             * @member {tidepet.v1.Text} id
             * @memberof tidepet.v1.Voice
             * @instance
             */
            Voice.prototype.id = null;

            /**
             * Voice start.
             * @member {number} start
             * @memberof tidepet.v1.Voice
             * @instance
             */
            Voice.prototype.start = 0;

            /**
             * Voice duration.
             * @member {number} duration
             * @memberof tidepet.v1.Voice
             * @instance
             */
            Voice.prototype.duration = 0;

            /**
             * Voice frequency.
             * @member {number} frequency
             * @memberof tidepet.v1.Voice
             * @instance
             */
            Voice.prototype.frequency = 0;

            /**
             * Voice gain.
             * @member {number} gain
             * @memberof tidepet.v1.Voice
             * @instance
             */
            Voice.prototype.gain = 0;

            /**
             * Voice pan.
             * @member {number} pan
             * @memberof tidepet.v1.Voice
             * @instance
             */
            Voice.prototype.pan = 0;

            /**
             * Voice kind.
             * @member {tidepet.v1.VoiceKind} kind
             * @memberof tidepet.v1.Voice
             * @instance
             */
            Voice.prototype.kind = 0;

            /**
             * Encodes the specified Voice message. Does not implicitly {@link tidepet.v1.Voice.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Voice
             * @static
             * @param {tidepet.v1.Voice.$Properties} message Voice message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Voice.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.id != null && $Object.hasOwnProperty.call(message, "id"))
                    $root.tidepet.v1.Text.encode(message.id, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.start != null && $Object.hasOwnProperty.call(message, "start") && !$Object.is(message.start, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.start);
                if (message.duration != null && $Object.hasOwnProperty.call(message, "duration") && !$Object.is(message.duration, 0))
                    writer.uint32(/* id 3, wireType 1 =*/25).double(message.duration);
                if (message.frequency != null && $Object.hasOwnProperty.call(message, "frequency") && !$Object.is(message.frequency, 0))
                    writer.uint32(/* id 4, wireType 1 =*/33).double(message.frequency);
                if (message.gain != null && $Object.hasOwnProperty.call(message, "gain") && !$Object.is(message.gain, 0))
                    writer.uint32(/* id 5, wireType 1 =*/41).double(message.gain);
                if (message.pan != null && $Object.hasOwnProperty.call(message, "pan") && !$Object.is(message.pan, 0))
                    writer.uint32(/* id 6, wireType 1 =*/49).double(message.pan);
                if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== 0)
                    writer.uint32(/* id 7, wireType 0 =*/56).int32(message.kind);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Voice message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Voice
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Voice & tidepet.v1.Voice.$Shape} Voice
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Voice.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Voice();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.id = $root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1, message.id);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.start = value;
                            else
                                delete message.start;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.duration = value;
                            else
                                delete message.duration;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.frequency = value;
                            else
                                delete message.frequency;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.gain = value;
                            else
                                delete message.gain;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.pan = value;
                            else
                                delete message.pan;
                            continue;
                        }
                    case 7: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.kind = value;
                            else
                                delete message.kind;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Voice;
        })();

        v1.EventBatch = (function() {

            /**
             * Properties of an EventBatch.
             * @typedef {Object} tidepet.v1.EventBatch.$Properties
             * @property {number} [formatVersion] EventBatch formatVersion
             * @property {Array.<tidepet.v1.Text.$Properties>} [agentIds] EventBatch agentIds
             * @property {Array.<tidepet.v1.Event.$Properties>} [events] EventBatch events
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an EventBatch.
             * @memberof tidepet.v1
             * @interface IEventBatch
             * @augments tidepet.v1.EventBatch.$Properties
             * @deprecated Use tidepet.v1.EventBatch.$Properties instead.
             */

            /**
             * Shape of an EventBatch.
             * @typedef {{
             *   formatVersion?: number;
             *   agentIds?: Array.<tidepet.v1.Text.$Shape>;
             *   events?: Array.<tidepet.v1.Event.$Shape>;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.EventBatch.$Shape
             */

            /**
             * Constructs a new EventBatch.
             * @memberof tidepet.v1
             * @classdesc Represents an EventBatch.
             * @constructor
             * @param {tidepet.v1.EventBatch.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const EventBatch = function (properties) {
                this.agentIds = [];
                this.events = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * EventBatch formatVersion.
             * @member {number} formatVersion
             * @memberof tidepet.v1.EventBatch
             * @instance
             */
            EventBatch.prototype.formatVersion = 0;

            /**
             * EventBatch agentIds.
             * @member {Array.<tidepet.v1.Text>} agentIds
             * @memberof tidepet.v1.EventBatch
             * @instance
             */
            EventBatch.prototype.agentIds = $util.emptyArray;

            /**
             * EventBatch events.
             * @member {Array.<tidepet.v1.Event>} events
             * @memberof tidepet.v1.EventBatch
             * @instance
             */
            EventBatch.prototype.events = $util.emptyArray;

            /**
             * Encodes the specified EventBatch message. Does not implicitly {@link tidepet.v1.EventBatch.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.EventBatch
             * @static
             * @param {tidepet.v1.EventBatch.$Properties} message EventBatch message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            EventBatch.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.formatVersion != null && $Object.hasOwnProperty.call(message, "formatVersion") && message.formatVersion !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.formatVersion);
                if (message.agentIds != null && message.agentIds.length)
                    for (let i = 0; i < message.agentIds.length; ++i)
                        $root.tidepet.v1.Text.encode(message.agentIds[i], writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.events != null && message.events.length)
                    for (let i = 0; i < message.events.length; ++i)
                        $root.tidepet.v1.Event.encode(message.events[i], writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an EventBatch message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.EventBatch
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.EventBatch & tidepet.v1.EventBatch.$Shape} EventBatch
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            EventBatch.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.EventBatch();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.formatVersion = value;
                            else
                                delete message.formatVersion;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            if (!(message.agentIds && message.agentIds.length))
                                message.agentIds = [];
                            message.agentIds.push($root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if (!(message.events && message.events.length))
                                message.events = [];
                            message.events.push($root.tidepet.v1.Event.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return EventBatch;
        })();

        v1.Event = (function() {

            /**
             * Properties of an Event.
             * @typedef {Object} tidepet.v1.Event.$Properties
             * @property {tidepet.v1.Birth.$Properties|null} [birth] Event birth
             * @property {tidepet.v1.Span.$Properties|null} [spanStarted] Event spanStarted
             * @property {tidepet.v1.Span.$Properties|null} [spanEnded] Event spanEnded
             * @property {tidepet.v1.Bucket.$Properties|null} [bucket] Event bucket
             * @property {tidepet.v1.Gap.$Properties|null} [gap] Event gap
             * @property {tidepet.v1.Touch.$Properties|null} [touch] Event touch
             * @property {tidepet.v1.Resume.$Properties|null} [resume] Event resume
             * @property {tidepet.v1.End.$Properties|null} [end] Event end
             * @property {tidepet.v1.LogCheckpoint.$Properties|null} [checkpoint] Event checkpoint
             * @property {tidepet.v1.Fact.$Properties|null} [fact] Event fact
             * @property {"birth"|"spanStarted"|"spanEnded"|"bucket"|"gap"|"touch"|"resume"|"end"|"checkpoint"|"fact"} [kind] Event kind
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Event.
             * @memberof tidepet.v1
             * @interface IEvent
             * @augments tidepet.v1.Event.$Properties
             * @deprecated Use tidepet.v1.Event.$Properties instead.
             */

            /**
             * Narrowed shape of an Event.
             * @typedef {{
             *   birth?: tidepet.v1.Birth.$Shape|null;
             *   spanStarted?: tidepet.v1.Span.$Shape|null;
             *   spanEnded?: tidepet.v1.Span.$Shape|null;
             *   bucket?: tidepet.v1.Bucket.$Shape|null;
             *   gap?: tidepet.v1.Gap.$Shape|null;
             *   touch?: tidepet.v1.Touch.$Shape|null;
             *   resume?: tidepet.v1.Resume.$Shape|null;
             *   end?: tidepet.v1.End.$Shape|null;
             *   checkpoint?: tidepet.v1.LogCheckpoint.$Shape|null;
             *   fact?: tidepet.v1.Fact.$Shape|null;
             *   $unknowns?: Array.<Uint8Array>;
             * } & (
             *   ({ kind?: undefined; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "birth"; birth: tidepet.v1.Birth.$Shape; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "spanStarted"; birth?: null; spanStarted: tidepet.v1.Span.$Shape; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "spanEnded"; birth?: null; spanStarted?: null; spanEnded: tidepet.v1.Span.$Shape; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "bucket"; birth?: null; spanStarted?: null; spanEnded?: null; bucket: tidepet.v1.Bucket.$Shape; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "gap"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap: tidepet.v1.Gap.$Shape; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "touch"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch: tidepet.v1.Touch.$Shape; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "resume"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume: tidepet.v1.Resume.$Shape; end?: null; checkpoint?: null; fact?: null }|{ kind?: "end"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end: tidepet.v1.End.$Shape; checkpoint?: null; fact?: null }|{ kind?: "checkpoint"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint: tidepet.v1.LogCheckpoint.$Shape; fact?: null }|{ kind?: "fact"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact: tidepet.v1.Fact.$Shape })
             * )} tidepet.v1.Event.$Shape
             */

            /**
             * Constructs a new Event.
             * @memberof tidepet.v1
             * @classdesc Represents an Event.
             * @constructor
             * @param {tidepet.v1.Event.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Event = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Event birth.
             * @member {tidepet.v1.Birth|null} birth
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.birth = null;

            /**
             * Event spanStarted.
             * @member {tidepet.v1.Span|null} spanStarted
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.spanStarted = null;

            /**
             * Event spanEnded.
             * @member {tidepet.v1.Span|null} spanEnded
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.spanEnded = null;

            /**
             * Event bucket.
             * @member {tidepet.v1.Bucket|null} bucket
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.bucket = null;

            /**
             * Event gap.
             * @member {tidepet.v1.Gap|null} gap
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.gap = null;

            /**
             * Event touch.
             * @member {tidepet.v1.Touch|null} touch
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.touch = null;

            /**
             * Event resume.
             * @member {tidepet.v1.Resume|null} resume
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.resume = null;

            /**
             * Event end.
             * @member {tidepet.v1.End|null} end
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.end = null;

            /**
             * Event checkpoint.
             * @member {tidepet.v1.LogCheckpoint|null} checkpoint
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.checkpoint = null;

            /**
             * Event fact.
             * @member {tidepet.v1.Fact|null} fact
             * @memberof tidepet.v1.Event
             * @instance
             */
            Event.prototype.fact = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            /**
             * Event kind.
             * @member {"birth"|"spanStarted"|"spanEnded"|"bucket"|"gap"|"touch"|"resume"|"end"|"checkpoint"|"fact"|undefined} kind
             * @memberof tidepet.v1.Event
             * @instance
             */
            $Object.defineProperty(Event.prototype, "kind", {
                get: $util.oneOfGetter($oneOfFields = ["birth", "spanStarted", "spanEnded", "bucket", "gap", "touch", "resume", "end", "checkpoint", "fact"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Event message. Does not implicitly {@link tidepet.v1.Event.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Event
             * @static
             * @param {tidepet.v1.Event.$Properties} message Event message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Event.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.birth != null && $Object.hasOwnProperty.call(message, "birth"))
                    $root.tidepet.v1.Birth.encode(message.birth, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.spanStarted != null && $Object.hasOwnProperty.call(message, "spanStarted"))
                    $root.tidepet.v1.Span.encode(message.spanStarted, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.spanEnded != null && $Object.hasOwnProperty.call(message, "spanEnded"))
                    $root.tidepet.v1.Span.encode(message.spanEnded, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.bucket != null && $Object.hasOwnProperty.call(message, "bucket"))
                    $root.tidepet.v1.Bucket.encode(message.bucket, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
                if (message.gap != null && $Object.hasOwnProperty.call(message, "gap"))
                    $root.tidepet.v1.Gap.encode(message.gap, writer.uint32(/* id 5, wireType 2 =*/42).fork(), _depth + 1).ldelim();
                if (message.touch != null && $Object.hasOwnProperty.call(message, "touch"))
                    $root.tidepet.v1.Touch.encode(message.touch, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.resume != null && $Object.hasOwnProperty.call(message, "resume"))
                    $root.tidepet.v1.Resume.encode(message.resume, writer.uint32(/* id 7, wireType 2 =*/58).fork(), _depth + 1).ldelim();
                if (message.end != null && $Object.hasOwnProperty.call(message, "end"))
                    $root.tidepet.v1.End.encode(message.end, writer.uint32(/* id 8, wireType 2 =*/66).fork(), _depth + 1).ldelim();
                if (message.checkpoint != null && $Object.hasOwnProperty.call(message, "checkpoint"))
                    $root.tidepet.v1.LogCheckpoint.encode(message.checkpoint, writer.uint32(/* id 9, wireType 2 =*/74).fork(), _depth + 1).ldelim();
                if (message.fact != null && $Object.hasOwnProperty.call(message, "fact"))
                    $root.tidepet.v1.Fact.encode(message.fact, writer.uint32(/* id 10, wireType 2 =*/82).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Event message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Event
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Event & tidepet.v1.Event.$Shape} Event
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Event.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Event();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.birth = $root.tidepet.v1.Birth.decode(reader, reader.size(), $undefined, _depth + 1, message.birth);
                            message.kind = "birth";
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.spanStarted = $root.tidepet.v1.Span.decode(reader, reader.size(), $undefined, _depth + 1, message.spanStarted);
                            message.kind = "spanStarted";
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.spanEnded = $root.tidepet.v1.Span.decode(reader, reader.size(), $undefined, _depth + 1, message.spanEnded);
                            message.kind = "spanEnded";
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            message.bucket = $root.tidepet.v1.Bucket.decode(reader, reader.size(), $undefined, _depth + 1, message.bucket);
                            message.kind = "bucket";
                            continue;
                        }
                    case 5: {
                            if (wireType !== 2)
                                break;
                            message.gap = $root.tidepet.v1.Gap.decode(reader, reader.size(), $undefined, _depth + 1, message.gap);
                            message.kind = "gap";
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            message.touch = $root.tidepet.v1.Touch.decode(reader, reader.size(), $undefined, _depth + 1, message.touch);
                            message.kind = "touch";
                            continue;
                        }
                    case 7: {
                            if (wireType !== 2)
                                break;
                            message.resume = $root.tidepet.v1.Resume.decode(reader, reader.size(), $undefined, _depth + 1, message.resume);
                            message.kind = "resume";
                            continue;
                        }
                    case 8: {
                            if (wireType !== 2)
                                break;
                            message.end = $root.tidepet.v1.End.decode(reader, reader.size(), $undefined, _depth + 1, message.end);
                            message.kind = "end";
                            continue;
                        }
                    case 9: {
                            if (wireType !== 2)
                                break;
                            message.checkpoint = $root.tidepet.v1.LogCheckpoint.decode(reader, reader.size(), $undefined, _depth + 1, message.checkpoint);
                            message.kind = "checkpoint";
                            continue;
                        }
                    case 10: {
                            if (wireType !== 2)
                                break;
                            message.fact = $root.tidepet.v1.Fact.decode(reader, reader.size(), $undefined, _depth + 1, message.fact);
                            message.kind = "fact";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Event;
        })();

        v1.Fact = (function() {

            /**
             * Properties of a Fact.
             * @typedef {Object} tidepet.v1.Fact.$Properties
             * @property {string} [kind] Fact kind
             * @property {number} [atMs] Fact atMs
             * @property {Uint8Array|null} [agentId] Fact agentId
             * @property {Array.<tidepet.v1.FactField.$Properties>} [data] Fact data
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Fact.
             * @memberof tidepet.v1
             * @interface IFact
             * @augments tidepet.v1.Fact.$Properties
             * @deprecated Use tidepet.v1.Fact.$Properties instead.
             */

            /**
             * Shape of a Fact.
             * @typedef {{
             *   kind?: string;
             *   atMs?: number;
             *   agentId?: Uint8Array|null;
             *   data?: Array.<tidepet.v1.FactField.$Shape>;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.Fact.$Shape
             */

            /**
             * Constructs a new Fact.
             * @memberof tidepet.v1
             * @classdesc Represents a Fact.
             * @constructor
             * @param {tidepet.v1.Fact.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Fact = function (properties) {
                this.data = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Fact kind.
             * @member {string} kind
             * @memberof tidepet.v1.Fact
             * @instance
             */
            Fact.prototype.kind = "";

            /**
             * Fact atMs.
             * @member {number} atMs
             * @memberof tidepet.v1.Fact
             * @instance
             */
            Fact.prototype.atMs = 0;

            /**
             * Fact agentId.
             * @member {Uint8Array|null} agentId
             * @memberof tidepet.v1.Fact
             * @instance
             */
            Fact.prototype.agentId = null;

            /**
             * Fact data.
             * @member {Array.<tidepet.v1.FactField>} data
             * @memberof tidepet.v1.Fact
             * @instance
             */
            Fact.prototype.data = $util.emptyArray;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Fact.prototype, "_agentId", {
                get: $util.oneOfGetter($oneOfFields = ["agentId"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Fact message. Does not implicitly {@link tidepet.v1.Fact.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Fact
             * @static
             * @param {tidepet.v1.Fact.$Properties} message Fact message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Fact.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.kind != null && $Object.hasOwnProperty.call(message, "kind") && message.kind !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.kind);
                if (message.atMs != null && $Object.hasOwnProperty.call(message, "atMs") && !$Object.is(message.atMs, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.atMs);
                if (message.agentId != null && $Object.hasOwnProperty.call(message, "agentId"))
                    writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.agentId);
                if (message.data != null && message.data.length)
                    for (let i = 0; i < message.data.length; ++i)
                        $root.tidepet.v1.FactField.encode(message.data[i], writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Fact message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Fact
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Fact & tidepet.v1.Fact.$Shape} Fact
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Fact.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Fact();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.kind = value;
                            else
                                delete message.kind;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.atMs = value;
                            else
                                delete message.atMs;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.agentId = reader.bytes();
                            message._agentId = "agentId";
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            if (!(message.data && message.data.length))
                                message.data = [];
                            message.data.push($root.tidepet.v1.FactField.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Fact;
        })();

        v1.FactField = (function() {

            /**
             * Properties of a FactField.
             * @typedef {Object} tidepet.v1.FactField.$Properties
             * @property {string} [name] FactField name
             * @property {number|null} [number] FactField number
             * @property {boolean|null} [flag] FactField flag
             * @property {string|null} [word] FactField word
             * @property {"number"|"flag"|"word"} [value] FactField value
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a FactField.
             * @memberof tidepet.v1
             * @interface IFactField
             * @augments tidepet.v1.FactField.$Properties
             * @deprecated Use tidepet.v1.FactField.$Properties instead.
             */

            /**
             * Narrowed shape of a FactField.
             * @typedef {{
             *   name?: string;
             *   number?: number|null;
             *   flag?: boolean|null;
             *   word?: string|null;
             *   $unknowns?: Array.<Uint8Array>;
             * } & (
             *   ({ value?: undefined; number?: null; flag?: null; word?: null }|{ value?: "number"; number: number; flag?: null; word?: null }|{ value?: "flag"; number?: null; flag: boolean; word?: null }|{ value?: "word"; number?: null; flag?: null; word: string })
             * )} tidepet.v1.FactField.$Shape
             */

            /**
             * Constructs a new FactField.
             * @memberof tidepet.v1
             * @classdesc Represents a FactField.
             * @constructor
             * @param {tidepet.v1.FactField.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const FactField = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * FactField name.
             * @member {string} name
             * @memberof tidepet.v1.FactField
             * @instance
             */
            FactField.prototype.name = "";

            /**
             * FactField number.
             * @member {number|null} number
             * @memberof tidepet.v1.FactField
             * @instance
             */
            FactField.prototype.number = null;

            /**
             * FactField flag.
             * @member {boolean|null} flag
             * @memberof tidepet.v1.FactField
             * @instance
             */
            FactField.prototype.flag = null;

            /**
             * FactField word.
             * @member {string|null} word
             * @memberof tidepet.v1.FactField
             * @instance
             */
            FactField.prototype.word = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            /**
             * FactField value.
             * @member {"number"|"flag"|"word"|undefined} value
             * @memberof tidepet.v1.FactField
             * @instance
             */
            $Object.defineProperty(FactField.prototype, "value", {
                get: $util.oneOfGetter($oneOfFields = ["number", "flag", "word"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified FactField message. Does not implicitly {@link tidepet.v1.FactField.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.FactField
             * @static
             * @param {tidepet.v1.FactField.$Properties} message FactField message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            FactField.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name") && message.name !== "")
                    writer.uint32(/* id 1, wireType 2 =*/10).string(message.name);
                if (message.number != null && $Object.hasOwnProperty.call(message, "number"))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.number);
                if (message.flag != null && $Object.hasOwnProperty.call(message, "flag"))
                    writer.uint32(/* id 3, wireType 0 =*/24).bool(message.flag);
                if (message.word != null && $Object.hasOwnProperty.call(message, "word"))
                    writer.uint32(/* id 4, wireType 2 =*/34).string(message.word);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a FactField message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.FactField
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.FactField & tidepet.v1.FactField.$Shape} FactField
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            FactField.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.FactField();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.stringVerify()).length)
                                message.name = value;
                            else
                                delete message.name;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            message.number = reader.double();
                            message.value = "number";
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            message.flag = reader.bool();
                            message.value = "flag";
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            message.word = reader.stringVerify();
                            message.value = "word";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return FactField;
        })();

        /**
         * Timing enum.
         * @name tidepet.v1.Timing
         * @enum {number}
         * @property {number} TIMING_UNSPECIFIED=0 TIMING_UNSPECIFIED value
         * @property {number} TIMING_RECORDED=1 TIMING_RECORDED value
         * @property {number} TIMING_ARRIVAL=2 TIMING_ARRIVAL value
         * @property {number} TIMING_PARTIAL=3 TIMING_PARTIAL value
         * @property {number} TIMING_ORDER=4 TIMING_ORDER value
         */
        v1.Timing = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "TIMING_UNSPECIFIED"] = 0;
            values[valuesById[1] = "TIMING_RECORDED"] = 1;
            values[valuesById[2] = "TIMING_ARRIVAL"] = 2;
            values[valuesById[3] = "TIMING_PARTIAL"] = 3;
            values[valuesById[4] = "TIMING_ORDER"] = 4;
            return values;
        })();

        v1.Label = (function() {

            /**
             * Properties of a Label.
             * @typedef {Object} tidepet.v1.Label.$Properties
             * @property {tidepet.v1.Text.$Properties} [name] Label name
             * @property {tidepet.v1.Text.$Properties} [value] Label value
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Label.
             * @memberof tidepet.v1
             * @interface ILabel
             * @augments tidepet.v1.Label.$Properties
             * @deprecated Use tidepet.v1.Label.$Properties instead.
             */

            /**
             * Shape of a Label.
             * @typedef {{
             *   name?: tidepet.v1.Text.$Shape;
             *   value?: tidepet.v1.Text.$Shape;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.Label.$Shape
             */

            /**
             * Constructs a new Label.
             * @memberof tidepet.v1
             * @classdesc Represents a Label.
             * @constructor
             * @param {tidepet.v1.Label.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Label = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Label name.
             * @member {tidepet.v1.Text} name
             * @memberof tidepet.v1.Label
             * @instance
             */
            Label.prototype.name = null;

            /**
             * Label value.
             * @member {tidepet.v1.Text} value
             * @memberof tidepet.v1.Label
             * @instance
             */
            Label.prototype.value = null;

            /**
             * Encodes the specified Label message. Does not implicitly {@link tidepet.v1.Label.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Label
             * @static
             * @param {tidepet.v1.Label.$Properties} message Label message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Label.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.name != null && $Object.hasOwnProperty.call(message, "name"))
                    $root.tidepet.v1.Text.encode(message.name, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.value != null && $Object.hasOwnProperty.call(message, "value"))
                    $root.tidepet.v1.Text.encode(message.value, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Label message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Label
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Label & tidepet.v1.Label.$Shape} Label
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Label.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Label();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.name = $root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1, message.name);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.value = $root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1, message.value);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Label;
        })();

        v1.PetIdentity = (function() {

            /**
             * Properties of a PetIdentity.
             * @typedef {Object} tidepet.v1.PetIdentity.$Properties
             * @property {number} [expressionVersion] PetIdentity expressionVersion
             * @property {boolean} [wild] PetIdentity wild
             * @property {tidepet.v1.Text.$Properties} [format] PetIdentity format
             * @property {tidepet.v1.Timing} [timing] PetIdentity timing
             * @property {number|null} [startedAtEpochMs] PetIdentity startedAtEpochMs
             * @property {Array.<tidepet.v1.Label.$Properties>} [labels] PetIdentity labels
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a PetIdentity.
             * @memberof tidepet.v1
             * @interface IPetIdentity
             * @augments tidepet.v1.PetIdentity.$Properties
             * @deprecated Use tidepet.v1.PetIdentity.$Properties instead.
             */

            /**
             * Shape of a PetIdentity.
             * @typedef {{
             *   expressionVersion?: number;
             *   wild?: boolean;
             *   format?: tidepet.v1.Text.$Shape;
             *   timing?: tidepet.v1.Timing;
             *   startedAtEpochMs?: number|null;
             *   labels?: Array.<tidepet.v1.Label.$Shape>;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.PetIdentity.$Shape
             */

            /**
             * Constructs a new PetIdentity.
             * @memberof tidepet.v1
             * @classdesc Represents a PetIdentity.
             * @constructor
             * @param {tidepet.v1.PetIdentity.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const PetIdentity = function (properties) {
                this.labels = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * PetIdentity expressionVersion.
             * @member {number} expressionVersion
             * @memberof tidepet.v1.PetIdentity
             * @instance
             */
            PetIdentity.prototype.expressionVersion = 0;

            /**
             * PetIdentity wild.
             * @member {boolean} wild
             * @memberof tidepet.v1.PetIdentity
             * @instance
             */
            PetIdentity.prototype.wild = false;

            /**
             * PetIdentity format.
             * @member {tidepet.v1.Text} format
             * @memberof tidepet.v1.PetIdentity
             * @instance
             */
            PetIdentity.prototype.format = null;

            /**
             * PetIdentity timing.
             * @member {tidepet.v1.Timing} timing
             * @memberof tidepet.v1.PetIdentity
             * @instance
             */
            PetIdentity.prototype.timing = 0;

            /**
             * PetIdentity startedAtEpochMs.
             * @member {number|null} startedAtEpochMs
             * @memberof tidepet.v1.PetIdentity
             * @instance
             */
            PetIdentity.prototype.startedAtEpochMs = null;

            /**
             * PetIdentity labels.
             * @member {Array.<tidepet.v1.Label>} labels
             * @memberof tidepet.v1.PetIdentity
             * @instance
             */
            PetIdentity.prototype.labels = $util.emptyArray;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(PetIdentity.prototype, "_startedAtEpochMs", {
                get: $util.oneOfGetter($oneOfFields = ["startedAtEpochMs"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified PetIdentity message. Does not implicitly {@link tidepet.v1.PetIdentity.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.PetIdentity
             * @static
             * @param {tidepet.v1.PetIdentity.$Properties} message PetIdentity message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            PetIdentity.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.expressionVersion != null && $Object.hasOwnProperty.call(message, "expressionVersion") && message.expressionVersion !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).uint32(message.expressionVersion);
                if (message.wild != null && $Object.hasOwnProperty.call(message, "wild") && message.wild !== false)
                    writer.uint32(/* id 2, wireType 0 =*/16).bool(message.wild);
                if (message.format != null && $Object.hasOwnProperty.call(message, "format"))
                    $root.tidepet.v1.Text.encode(message.format, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.timing != null && $Object.hasOwnProperty.call(message, "timing") && message.timing !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).int32(message.timing);
                if (message.startedAtEpochMs != null && $Object.hasOwnProperty.call(message, "startedAtEpochMs"))
                    writer.uint32(/* id 5, wireType 1 =*/41).double(message.startedAtEpochMs);
                if (message.labels != null && message.labels.length)
                    for (let i = 0; i < message.labels.length; ++i)
                        $root.tidepet.v1.Label.encode(message.labels[i], writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a PetIdentity message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.PetIdentity
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.PetIdentity & tidepet.v1.PetIdentity.$Shape} PetIdentity
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            PetIdentity.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.PetIdentity();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.uint32())
                                message.expressionVersion = value;
                            else
                                delete message.expressionVersion;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.wild = value;
                            else
                                delete message.wild;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.format = $root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1, message.format);
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.timing = value;
                            else
                                delete message.timing;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 1)
                                break;
                            message.startedAtEpochMs = reader.double();
                            message._startedAtEpochMs = "startedAtEpochMs";
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            if (!(message.labels && message.labels.length))
                                message.labels = [];
                            message.labels.push($root.tidepet.v1.Label.decode(reader, reader.size(), $undefined, _depth + 1));
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return PetIdentity;
        })();

        v1.Body = (function() {

            /**
             * Properties of a Body.
             * @typedef {Object} tidepet.v1.Body.$Properties
             * @property {Array.<number>} [points] Body points
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Body.
             * @memberof tidepet.v1
             * @interface IBody
             * @augments tidepet.v1.Body.$Properties
             * @deprecated Use tidepet.v1.Body.$Properties instead.
             */

            /**
             * Shape of a Body.
             * @typedef {tidepet.v1.Body.$Properties} tidepet.v1.Body.$Shape
             */

            /**
             * Constructs a new Body.
             * @memberof tidepet.v1
             * @classdesc Represents a Body.
             * @constructor
             * @param {tidepet.v1.Body.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Body = function (properties) {
                this.points = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Body points.
             * @member {Array.<number>} points
             * @memberof tidepet.v1.Body
             * @instance
             */
            Body.prototype.points = $util.emptyArray;

            /**
             * Encodes the specified Body message. Does not implicitly {@link tidepet.v1.Body.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Body
             * @static
             * @param {tidepet.v1.Body.$Properties} message Body message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Body.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.points != null && message.points.length)
                    writer.uint32(/* id 1, wireType 2 =*/10).doubles(message.points);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Body message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Body
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Body & tidepet.v1.Body.$Shape} Body
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Body.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Body();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType === 2) {
                                if (!(message.points && message.points.length))
                                    message.points = [];
                                reader.doubles(message.points);
                                continue;
                            }
                            if (wireType !== 1)
                                break;
                            if (!(message.points && message.points.length))
                                message.points = [];
                            message.points.push(reader.double());
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Body;
        })();

        v1.ImportedRecording = (function() {

            /**
             * Properties of an ImportedRecording.
             * @typedef {Object} tidepet.v1.ImportedRecording.$Properties
             * @property {tidepet.v1.Body.$Properties} [body] ImportedRecording body
             * @property {tidepet.v1.RecordingCheckpoint.$Properties} [start] ImportedRecording start
             * @property {number|null} [playheadTick] ImportedRecording playheadTick
             * @property {number|null} [liveFromTick] ImportedRecording liveFromTick
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an ImportedRecording.
             * @memberof tidepet.v1
             * @interface IImportedRecording
             * @augments tidepet.v1.ImportedRecording.$Properties
             * @deprecated Use tidepet.v1.ImportedRecording.$Properties instead.
             */

            /**
             * Shape of an ImportedRecording.
             * @typedef {{
             *   body?: tidepet.v1.Body.$Shape;
             *   start?: tidepet.v1.RecordingCheckpoint.$Shape;
             *   playheadTick?: number|null;
             *   liveFromTick?: number|null;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.ImportedRecording.$Shape
             */

            /**
             * Constructs a new ImportedRecording.
             * @memberof tidepet.v1
             * @classdesc Represents an ImportedRecording.
             * @constructor
             * @param {tidepet.v1.ImportedRecording.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const ImportedRecording = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * ImportedRecording body.
             * @member {tidepet.v1.Body} body
             * @memberof tidepet.v1.ImportedRecording
             * @instance
             */
            ImportedRecording.prototype.body = null;

            /**
             * ImportedRecording start.
             * @member {tidepet.v1.RecordingCheckpoint} start
             * @memberof tidepet.v1.ImportedRecording
             * @instance
             */
            ImportedRecording.prototype.start = null;

            /**
             * ImportedRecording playheadTick.
             * @member {number|null} playheadTick
             * @memberof tidepet.v1.ImportedRecording
             * @instance
             */
            ImportedRecording.prototype.playheadTick = null;

            /**
             * ImportedRecording liveFromTick.
             * @member {number|null} liveFromTick
             * @memberof tidepet.v1.ImportedRecording
             * @instance
             */
            ImportedRecording.prototype.liveFromTick = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(ImportedRecording.prototype, "_playheadTick", {
                get: $util.oneOfGetter($oneOfFields = ["playheadTick"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(ImportedRecording.prototype, "_liveFromTick", {
                get: $util.oneOfGetter($oneOfFields = ["liveFromTick"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified ImportedRecording message. Does not implicitly {@link tidepet.v1.ImportedRecording.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.ImportedRecording
             * @static
             * @param {tidepet.v1.ImportedRecording.$Properties} message ImportedRecording message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            ImportedRecording.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.body != null && $Object.hasOwnProperty.call(message, "body"))
                    $root.tidepet.v1.Body.encode(message.body, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.start != null && $Object.hasOwnProperty.call(message, "start"))
                    $root.tidepet.v1.RecordingCheckpoint.encode(message.start, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.playheadTick != null && $Object.hasOwnProperty.call(message, "playheadTick"))
                    writer.uint32(/* id 3, wireType 0 =*/24).uint64(message.playheadTick);
                if (message.liveFromTick != null && $Object.hasOwnProperty.call(message, "liveFromTick"))
                    writer.uint32(/* id 4, wireType 0 =*/32).uint64(message.liveFromTick);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an ImportedRecording message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.ImportedRecording
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.ImportedRecording & tidepet.v1.ImportedRecording.$Shape} ImportedRecording
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            ImportedRecording.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.ImportedRecording();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.body = $root.tidepet.v1.Body.decode(reader, reader.size(), $undefined, _depth + 1, message.body);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.start = $root.tidepet.v1.RecordingCheckpoint.decode(reader, reader.size(), $undefined, _depth + 1, message.start);
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            message.playheadTick = reader.uint64();
                            message._playheadTick = "playheadTick";
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            message.liveFromTick = reader.uint64();
                            message._liveFromTick = "liveFromTick";
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return ImportedRecording;
        })();

        v1.Birth = (function() {

            /**
             * Properties of a Birth.
             * @typedef {Object} tidepet.v1.Birth.$Properties
             * @property {tidepet.v1.PetIdentity.$Properties} [pet] Birth pet
             * @property {tidepet.v1.ImportedRecording.$Properties} [imported] Birth imported
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Birth.
             * @memberof tidepet.v1
             * @interface IBirth
             * @augments tidepet.v1.Birth.$Properties
             * @deprecated Use tidepet.v1.Birth.$Properties instead.
             */

            /**
             * Shape of a Birth.
             * @typedef {{
             *   pet?: tidepet.v1.PetIdentity.$Shape;
             *   imported?: tidepet.v1.ImportedRecording.$Shape;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.Birth.$Shape
             */

            /**
             * Constructs a new Birth.
             * @memberof tidepet.v1
             * @classdesc Represents a Birth.
             * @constructor
             * @param {tidepet.v1.Birth.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Birth = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Birth pet.
             * @member {tidepet.v1.PetIdentity} pet
             * @memberof tidepet.v1.Birth
             * @instance
             */
            Birth.prototype.pet = null;

            /**
             * Birth imported.
             * @member {tidepet.v1.ImportedRecording} imported
             * @memberof tidepet.v1.Birth
             * @instance
             */
            Birth.prototype.imported = null;

            /**
             * Encodes the specified Birth message. Does not implicitly {@link tidepet.v1.Birth.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Birth
             * @static
             * @param {tidepet.v1.Birth.$Properties} message Birth message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Birth.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.pet != null && $Object.hasOwnProperty.call(message, "pet"))
                    $root.tidepet.v1.PetIdentity.encode(message.pet, writer.uint32(/* id 1, wireType 2 =*/10).fork(), _depth + 1).ldelim();
                if (message.imported != null && $Object.hasOwnProperty.call(message, "imported"))
                    $root.tidepet.v1.ImportedRecording.encode(message.imported, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Birth message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Birth
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Birth & tidepet.v1.Birth.$Shape} Birth
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Birth.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Birth();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            message.pet = $root.tidepet.v1.PetIdentity.decode(reader, reader.size(), $undefined, _depth + 1, message.pet);
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.imported = $root.tidepet.v1.ImportedRecording.decode(reader, reader.size(), $undefined, _depth + 1, message.imported);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Birth;
        })();

        /**
         * Outcome enum.
         * @name tidepet.v1.Outcome
         * @enum {number}
         * @property {number} OUTCOME_UNSPECIFIED=0 OUTCOME_UNSPECIFIED value
         * @property {number} OUTCOME_OK=1 OUTCOME_OK value
         * @property {number} OUTCOME_FAILED=2 OUTCOME_FAILED value
         * @property {number} OUTCOME_DECLINED=3 OUTCOME_DECLINED value
         * @property {number} OUTCOME_UNKNOWN=4 OUTCOME_UNKNOWN value
         */
        v1.Outcome = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "OUTCOME_UNSPECIFIED"] = 0;
            values[valuesById[1] = "OUTCOME_OK"] = 1;
            values[valuesById[2] = "OUTCOME_FAILED"] = 2;
            values[valuesById[3] = "OUTCOME_DECLINED"] = 3;
            values[valuesById[4] = "OUTCOME_UNKNOWN"] = 4;
            return values;
        })();

        /**
         * Activity enum.
         * @name tidepet.v1.Activity
         * @enum {number}
         * @property {number} ACTIVITY_UNSPECIFIED=0 ACTIVITY_UNSPECIFIED value
         * @property {number} ACTIVITY_READ=1 ACTIVITY_READ value
         * @property {number} ACTIVITY_SEARCH=2 ACTIVITY_SEARCH value
         * @property {number} ACTIVITY_EDIT=3 ACTIVITY_EDIT value
         * @property {number} ACTIVITY_TEST=4 ACTIVITY_TEST value
         * @property {number} ACTIVITY_LINT=5 ACTIVITY_LINT value
         * @property {number} ACTIVITY_BUILD=6 ACTIVITY_BUILD value
         * @property {number} ACTIVITY_INSTALL=7 ACTIVITY_INSTALL value
         * @property {number} ACTIVITY_GIT=8 ACTIVITY_GIT value
         * @property {number} ACTIVITY_WEB=9 ACTIVITY_WEB value
         * @property {number} ACTIVITY_AGENT=10 ACTIVITY_AGENT value
         * @property {number} ACTIVITY_OTHER=11 ACTIVITY_OTHER value
         */
        v1.Activity = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "ACTIVITY_UNSPECIFIED"] = 0;
            values[valuesById[1] = "ACTIVITY_READ"] = 1;
            values[valuesById[2] = "ACTIVITY_SEARCH"] = 2;
            values[valuesById[3] = "ACTIVITY_EDIT"] = 3;
            values[valuesById[4] = "ACTIVITY_TEST"] = 4;
            values[valuesById[5] = "ACTIVITY_LINT"] = 5;
            values[valuesById[6] = "ACTIVITY_BUILD"] = 6;
            values[valuesById[7] = "ACTIVITY_INSTALL"] = 7;
            values[valuesById[8] = "ACTIVITY_GIT"] = 8;
            values[valuesById[9] = "ACTIVITY_WEB"] = 9;
            values[valuesById[10] = "ACTIVITY_AGENT"] = 10;
            values[valuesById[11] = "ACTIVITY_OTHER"] = 11;
            return values;
        })();

        /**
         * Verdict enum.
         * @name tidepet.v1.Verdict
         * @enum {number}
         * @property {number} VERDICT_UNSPECIFIED=0 VERDICT_UNSPECIFIED value
         * @property {number} VERDICT_PASSED=1 VERDICT_PASSED value
         * @property {number} VERDICT_FAILED=2 VERDICT_FAILED value
         * @property {number} VERDICT_UNKNOWN=3 VERDICT_UNKNOWN value
         */
        v1.Verdict = (function() {
            const valuesById = $Object.create(null), values = $Object.create(valuesById);
            values[valuesById[0] = "VERDICT_UNSPECIFIED"] = 0;
            values[valuesById[1] = "VERDICT_PASSED"] = 1;
            values[valuesById[2] = "VERDICT_FAILED"] = 2;
            values[valuesById[3] = "VERDICT_UNKNOWN"] = 3;
            return values;
        })();

        v1.Activities = (function() {

            /**
             * Properties of an Activities.
             * @typedef {Object} tidepet.v1.Activities.$Properties
             * @property {Array.<tidepet.v1.Activity>} [names] Activities names
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an Activities.
             * @memberof tidepet.v1
             * @interface IActivities
             * @augments tidepet.v1.Activities.$Properties
             * @deprecated Use tidepet.v1.Activities.$Properties instead.
             */

            /**
             * Shape of an Activities.
             * @typedef {tidepet.v1.Activities.$Properties} tidepet.v1.Activities.$Shape
             */

            /**
             * Constructs a new Activities.
             * @memberof tidepet.v1
             * @classdesc Represents an Activities.
             * @constructor
             * @param {tidepet.v1.Activities.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Activities = function (properties) {
                this.names = [];
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Activities names.
             * @member {Array.<tidepet.v1.Activity>} names
             * @memberof tidepet.v1.Activities
             * @instance
             */
            Activities.prototype.names = $util.emptyArray;

            /**
             * Encodes the specified Activities message. Does not implicitly {@link tidepet.v1.Activities.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Activities
             * @static
             * @param {tidepet.v1.Activities.$Properties} message Activities message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Activities.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.names != null && message.names.length)
                    writer.uint32(/* id 1, wireType 2 =*/10).int32s(message.names);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an Activities message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Activities
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Activities & tidepet.v1.Activities.$Shape} Activities
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Activities.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Activities();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType === 2) {
                                if (!(message.names && message.names.length))
                                    message.names = [];
                                reader.int32s(message.names);
                                continue;
                            }
                            if (wireType !== 0)
                                break;
                            if (!(message.names && message.names.length))
                                message.names = [];
                            message.names.push(reader.int32());
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Activities;
        })();

        v1.Verdicts = (function() {

            /**
             * Properties of a Verdicts.
             * @typedef {Object} tidepet.v1.Verdicts.$Properties
             * @property {tidepet.v1.Verdict} [test] Verdicts test
             * @property {tidepet.v1.Verdict} [lint] Verdicts lint
             * @property {tidepet.v1.Verdict} [build] Verdicts build
             * @property {tidepet.v1.Verdict} [edit] Verdicts edit
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Verdicts.
             * @memberof tidepet.v1
             * @interface IVerdicts
             * @augments tidepet.v1.Verdicts.$Properties
             * @deprecated Use tidepet.v1.Verdicts.$Properties instead.
             */

            /**
             * Shape of a Verdicts.
             * @typedef {tidepet.v1.Verdicts.$Properties} tidepet.v1.Verdicts.$Shape
             */

            /**
             * Constructs a new Verdicts.
             * @memberof tidepet.v1
             * @classdesc Represents a Verdicts.
             * @constructor
             * @param {tidepet.v1.Verdicts.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Verdicts = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Verdicts test.
             * @member {tidepet.v1.Verdict} test
             * @memberof tidepet.v1.Verdicts
             * @instance
             */
            Verdicts.prototype.test = 0;

            /**
             * Verdicts lint.
             * @member {tidepet.v1.Verdict} lint
             * @memberof tidepet.v1.Verdicts
             * @instance
             */
            Verdicts.prototype.lint = 0;

            /**
             * Verdicts build.
             * @member {tidepet.v1.Verdict} build
             * @memberof tidepet.v1.Verdicts
             * @instance
             */
            Verdicts.prototype.build = 0;

            /**
             * Verdicts edit.
             * @member {tidepet.v1.Verdict} edit
             * @memberof tidepet.v1.Verdicts
             * @instance
             */
            Verdicts.prototype.edit = 0;

            /**
             * Encodes the specified Verdicts message. Does not implicitly {@link tidepet.v1.Verdicts.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Verdicts
             * @static
             * @param {tidepet.v1.Verdicts.$Properties} message Verdicts message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Verdicts.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.test != null && $Object.hasOwnProperty.call(message, "test") && message.test !== 0)
                    writer.uint32(/* id 1, wireType 0 =*/8).int32(message.test);
                if (message.lint != null && $Object.hasOwnProperty.call(message, "lint") && message.lint !== 0)
                    writer.uint32(/* id 2, wireType 0 =*/16).int32(message.lint);
                if (message.build != null && $Object.hasOwnProperty.call(message, "build") && message.build !== 0)
                    writer.uint32(/* id 3, wireType 0 =*/24).int32(message.build);
                if (message.edit != null && $Object.hasOwnProperty.call(message, "edit") && message.edit !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).int32(message.edit);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Verdicts message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Verdicts
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Verdicts & tidepet.v1.Verdicts.$Shape} Verdicts
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Verdicts.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Verdicts();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.test = value;
                            else
                                delete message.test;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.lint = value;
                            else
                                delete message.lint;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.build = value;
                            else
                                delete message.build;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.edit = value;
                            else
                                delete message.edit;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Verdicts;
        })();

        v1.Span = (function() {

            /**
             * Properties of a Span.
             * @typedef {Object} tidepet.v1.Span.$Properties
             * @property {Uint8Array} [id] Span id
             * @property {number} [startMs] Span startMs
             * @property {Uint8Array} [nameHash] Span nameHash
             * @property {tidepet.v1.Channel} [channel] Span channel
             * @property {boolean} [isToolCall] Span isToolCall
             * @property {tidepet.v1.Text.$Properties} [label] Span label
             * @property {boolean} [isWaiting] Span isWaiting
             * @property {boolean} [isContinuation] Span isContinuation
             * @property {boolean} [isContainer] Span isContainer
             * @property {Uint8Array} [agentId] Span agentId
             * @property {tidepet.v1.Outcome} [outcome] Span outcome
             * @property {number|null} [endMs] Span endMs
             * @property {number|null} [failedAtMs] Span failedAtMs
             * @property {tidepet.v1.Activities.$Properties} [activities] Span activities
             * @property {tidepet.v1.Verdicts.$Properties} [verdicts] Span verdicts
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Span.
             * @memberof tidepet.v1
             * @interface ISpan
             * @augments tidepet.v1.Span.$Properties
             * @deprecated Use tidepet.v1.Span.$Properties instead.
             */

            /**
             * Shape of a Span.
             * @typedef {{
             *   id?: Uint8Array;
             *   startMs?: number;
             *   nameHash?: Uint8Array;
             *   channel?: tidepet.v1.Channel;
             *   isToolCall?: boolean;
             *   label?: tidepet.v1.Text.$Shape;
             *   isWaiting?: boolean;
             *   isContinuation?: boolean;
             *   isContainer?: boolean;
             *   agentId?: Uint8Array;
             *   outcome?: tidepet.v1.Outcome;
             *   endMs?: number|null;
             *   failedAtMs?: number|null;
             *   activities?: tidepet.v1.Activities.$Shape;
             *   verdicts?: tidepet.v1.Verdicts.$Shape;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.Span.$Shape
             */

            /**
             * Constructs a new Span.
             * @memberof tidepet.v1
             * @classdesc Represents a Span.
             * @constructor
             * @param {tidepet.v1.Span.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Span = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Span id.
             * @member {Uint8Array} id
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.id = $util.newBuffer([]);

            /**
             * Span startMs.
             * @member {number} startMs
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.startMs = 0;

            /**
             * Span nameHash.
             * @member {Uint8Array} nameHash
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.nameHash = $util.newBuffer([]);

            /**
             * Span channel.
             * @member {tidepet.v1.Channel} channel
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.channel = 0;

            /**
             * Span isToolCall.
             * @member {boolean} isToolCall
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.isToolCall = false;

            /**
             * Span label.
             * @member {tidepet.v1.Text} label
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.label = null;

            /**
             * Span isWaiting.
             * @member {boolean} isWaiting
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.isWaiting = false;

            /**
             * Span isContinuation.
             * @member {boolean} isContinuation
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.isContinuation = false;

            /**
             * Span isContainer.
             * @member {boolean} isContainer
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.isContainer = false;

            /**
             * Span agentId.
             * @member {Uint8Array} agentId
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.agentId = $util.newBuffer([]);

            /**
             * Span outcome.
             * @member {tidepet.v1.Outcome} outcome
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.outcome = 0;

            /**
             * Span endMs.
             * @member {number|null} endMs
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.endMs = null;

            /**
             * Span failedAtMs.
             * @member {number|null} failedAtMs
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.failedAtMs = null;

            /**
             * Span activities.
             * @member {tidepet.v1.Activities} activities
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.activities = null;

            /**
             * Span verdicts.
             * @member {tidepet.v1.Verdicts} verdicts
             * @memberof tidepet.v1.Span
             * @instance
             */
            Span.prototype.verdicts = null;

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Span.prototype, "_endMs", {
                get: $util.oneOfGetter($oneOfFields = ["endMs"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(Span.prototype, "_failedAtMs", {
                get: $util.oneOfGetter($oneOfFields = ["failedAtMs"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified Span message. Does not implicitly {@link tidepet.v1.Span.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Span
             * @static
             * @param {tidepet.v1.Span.$Properties} message Span message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Span.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.id != null && $Object.hasOwnProperty.call(message, "id") && message.id.length)
                    writer.uint32(/* id 1, wireType 2 =*/10).bytes(message.id);
                if (message.startMs != null && $Object.hasOwnProperty.call(message, "startMs") && !$Object.is(message.startMs, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.startMs);
                if (message.nameHash != null && $Object.hasOwnProperty.call(message, "nameHash") && message.nameHash.length)
                    writer.uint32(/* id 3, wireType 2 =*/26).bytes(message.nameHash);
                if (message.channel != null && $Object.hasOwnProperty.call(message, "channel") && message.channel !== 0)
                    writer.uint32(/* id 4, wireType 0 =*/32).int32(message.channel);
                if (message.isToolCall != null && $Object.hasOwnProperty.call(message, "isToolCall") && message.isToolCall !== false)
                    writer.uint32(/* id 5, wireType 0 =*/40).bool(message.isToolCall);
                if (message.label != null && $Object.hasOwnProperty.call(message, "label"))
                    $root.tidepet.v1.Text.encode(message.label, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.isWaiting != null && $Object.hasOwnProperty.call(message, "isWaiting") && message.isWaiting !== false)
                    writer.uint32(/* id 7, wireType 0 =*/56).bool(message.isWaiting);
                if (message.isContinuation != null && $Object.hasOwnProperty.call(message, "isContinuation") && message.isContinuation !== false)
                    writer.uint32(/* id 8, wireType 0 =*/64).bool(message.isContinuation);
                if (message.isContainer != null && $Object.hasOwnProperty.call(message, "isContainer") && message.isContainer !== false)
                    writer.uint32(/* id 9, wireType 0 =*/72).bool(message.isContainer);
                if (message.agentId != null && $Object.hasOwnProperty.call(message, "agentId") && message.agentId.length)
                    writer.uint32(/* id 10, wireType 2 =*/82).bytes(message.agentId);
                if (message.outcome != null && $Object.hasOwnProperty.call(message, "outcome") && message.outcome !== 0)
                    writer.uint32(/* id 11, wireType 0 =*/88).int32(message.outcome);
                if (message.endMs != null && $Object.hasOwnProperty.call(message, "endMs"))
                    writer.uint32(/* id 12, wireType 1 =*/97).double(message.endMs);
                if (message.failedAtMs != null && $Object.hasOwnProperty.call(message, "failedAtMs"))
                    writer.uint32(/* id 13, wireType 1 =*/105).double(message.failedAtMs);
                if (message.activities != null && $Object.hasOwnProperty.call(message, "activities"))
                    $root.tidepet.v1.Activities.encode(message.activities, writer.uint32(/* id 14, wireType 2 =*/114).fork(), _depth + 1).ldelim();
                if (message.verdicts != null && $Object.hasOwnProperty.call(message, "verdicts"))
                    $root.tidepet.v1.Verdicts.encode(message.verdicts, writer.uint32(/* id 15, wireType 2 =*/122).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Span message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Span
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Span & tidepet.v1.Span.$Shape} Span
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Span.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Span();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.id = value;
                            else
                                delete message.id;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.startMs = value;
                            else
                                delete message.startMs;
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.nameHash = value;
                            else
                                delete message.nameHash;
                            continue;
                        }
                    case 4: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.channel = value;
                            else
                                delete message.channel;
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.isToolCall = value;
                            else
                                delete message.isToolCall;
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            message.label = $root.tidepet.v1.Text.decode(reader, reader.size(), $undefined, _depth + 1, message.label);
                            continue;
                        }
                    case 7: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.isWaiting = value;
                            else
                                delete message.isWaiting;
                            continue;
                        }
                    case 8: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.isContinuation = value;
                            else
                                delete message.isContinuation;
                            continue;
                        }
                    case 9: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.bool())
                                message.isContainer = value;
                            else
                                delete message.isContainer;
                            continue;
                        }
                    case 10: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.agentId = value;
                            else
                                delete message.agentId;
                            continue;
                        }
                    case 11: {
                            if (wireType !== 0)
                                break;
                            if (value = reader.int32())
                                message.outcome = value;
                            else
                                delete message.outcome;
                            continue;
                        }
                    case 12: {
                            if (wireType !== 1)
                                break;
                            message.endMs = reader.double();
                            message._endMs = "endMs";
                            continue;
                        }
                    case 13: {
                            if (wireType !== 1)
                                break;
                            message.failedAtMs = reader.double();
                            message._failedAtMs = "failedAtMs";
                            continue;
                        }
                    case 14: {
                            if (wireType !== 2)
                                break;
                            message.activities = $root.tidepet.v1.Activities.decode(reader, reader.size(), $undefined, _depth + 1, message.activities);
                            continue;
                        }
                    case 15: {
                            if (wireType !== 2)
                                break;
                            message.verdicts = $root.tidepet.v1.Verdicts.decode(reader, reader.size(), $undefined, _depth + 1, message.verdicts);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Span;
        })();

        v1.Gap = (function() {

            /**
             * Properties of a Gap.
             * @typedef {Object} tidepet.v1.Gap.$Properties
             * @property {number} [sequence] Gap sequence
             * @property {number} [count] Gap count
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Gap.
             * @memberof tidepet.v1
             * @interface IGap
             * @augments tidepet.v1.Gap.$Properties
             * @deprecated Use tidepet.v1.Gap.$Properties instead.
             */

            /**
             * Shape of a Gap.
             * @typedef {tidepet.v1.Gap.$Properties} tidepet.v1.Gap.$Shape
             */

            /**
             * Constructs a new Gap.
             * @memberof tidepet.v1
             * @classdesc Represents a Gap.
             * @constructor
             * @param {tidepet.v1.Gap.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Gap = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Gap sequence.
             * @member {number} sequence
             * @memberof tidepet.v1.Gap
             * @instance
             */
            Gap.prototype.sequence = 0;

            /**
             * Gap count.
             * @member {number} count
             * @memberof tidepet.v1.Gap
             * @instance
             */
            Gap.prototype.count = 0;

            /**
             * Encodes the specified Gap message. Does not implicitly {@link tidepet.v1.Gap.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Gap
             * @static
             * @param {tidepet.v1.Gap.$Properties} message Gap message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Gap.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.sequence != null && $Object.hasOwnProperty.call(message, "sequence") && (typeof message.sequence === "object" ? message.sequence.low || message.sequence.high : message.sequence !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.sequence);
                if (message.count != null && $Object.hasOwnProperty.call(message, "count") && (typeof message.count === "object" ? message.count.low || message.count.high : message.count !== 0))
                    writer.uint32(/* id 2, wireType 0 =*/16).uint64(message.count);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Gap message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Gap
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Gap & tidepet.v1.Gap.$Shape} Gap
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Gap.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Gap();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.sequence = value;
                            else
                                delete message.sequence;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.count = value;
                            else
                                delete message.count;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Gap;
        })();

        v1.Touch = (function() {

            /**
             * Properties of a Touch.
             * @typedef {Object} tidepet.v1.Touch.$Properties
             * @property {number} [tick] Touch tick
             * @property {tidepet.v1.Interaction.$Properties} [touch] Touch touch
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Touch.
             * @memberof tidepet.v1
             * @interface ITouch
             * @augments tidepet.v1.Touch.$Properties
             * @deprecated Use tidepet.v1.Touch.$Properties instead.
             */

            /**
             * Shape of a Touch.
             * @typedef {tidepet.v1.Touch.$Properties} tidepet.v1.Touch.$Shape
             */

            /**
             * Constructs a new Touch.
             * @memberof tidepet.v1
             * @classdesc Represents a Touch.
             * @constructor
             * @param {tidepet.v1.Touch.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Touch = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Touch tick.
             * @member {number} tick
             * @memberof tidepet.v1.Touch
             * @instance
             */
            Touch.prototype.tick = 0;

            /**
             * Touch touch.
             * @member {tidepet.v1.Interaction} touch
             * @memberof tidepet.v1.Touch
             * @instance
             */
            Touch.prototype.touch = null;

            /**
             * Encodes the specified Touch message. Does not implicitly {@link tidepet.v1.Touch.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Touch
             * @static
             * @param {tidepet.v1.Touch.$Properties} message Touch message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Touch.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.tick != null && $Object.hasOwnProperty.call(message, "tick") && (typeof message.tick === "object" ? message.tick.low || message.tick.high : message.tick !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.tick);
                if (message.touch != null && $Object.hasOwnProperty.call(message, "touch"))
                    $root.tidepet.v1.Interaction.encode(message.touch, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Touch message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Touch
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Touch & tidepet.v1.Touch.$Shape} Touch
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Touch.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Touch();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.tick = value;
                            else
                                delete message.tick;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.touch = $root.tidepet.v1.Interaction.decode(reader, reader.size(), $undefined, _depth + 1, message.touch);
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Touch;
        })();

        v1.Resume = (function() {

            /**
             * Properties of a Resume.
             * @typedef {Object} tidepet.v1.Resume.$Properties
             * @property {number} [tick] Resume tick
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a Resume.
             * @memberof tidepet.v1
             * @interface IResume
             * @augments tidepet.v1.Resume.$Properties
             * @deprecated Use tidepet.v1.Resume.$Properties instead.
             */

            /**
             * Shape of a Resume.
             * @typedef {tidepet.v1.Resume.$Properties} tidepet.v1.Resume.$Shape
             */

            /**
             * Constructs a new Resume.
             * @memberof tidepet.v1
             * @classdesc Represents a Resume.
             * @constructor
             * @param {tidepet.v1.Resume.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const Resume = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * Resume tick.
             * @member {number} tick
             * @memberof tidepet.v1.Resume
             * @instance
             */
            Resume.prototype.tick = 0;

            /**
             * Encodes the specified Resume message. Does not implicitly {@link tidepet.v1.Resume.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.Resume
             * @static
             * @param {tidepet.v1.Resume.$Properties} message Resume message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            Resume.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.tick != null && $Object.hasOwnProperty.call(message, "tick") && (typeof message.tick === "object" ? message.tick.low || message.tick.high : message.tick !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.tick);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a Resume message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.Resume
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.Resume & tidepet.v1.Resume.$Shape} Resume
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            Resume.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.Resume();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.tick = value;
                            else
                                delete message.tick;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return Resume;
        })();

        v1.End = (function() {

            /**
             * Properties of an End.
             * @typedef {Object} tidepet.v1.End.$Properties
             * @property {number} [tick] End tick
             * @property {number} [durationMs] End durationMs
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of an End.
             * @memberof tidepet.v1
             * @interface IEnd
             * @augments tidepet.v1.End.$Properties
             * @deprecated Use tidepet.v1.End.$Properties instead.
             */

            /**
             * Shape of an End.
             * @typedef {tidepet.v1.End.$Properties} tidepet.v1.End.$Shape
             */

            /**
             * Constructs a new End.
             * @memberof tidepet.v1
             * @classdesc Represents an End.
             * @constructor
             * @param {tidepet.v1.End.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const End = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * End tick.
             * @member {number} tick
             * @memberof tidepet.v1.End
             * @instance
             */
            End.prototype.tick = 0;

            /**
             * End durationMs.
             * @member {number} durationMs
             * @memberof tidepet.v1.End
             * @instance
             */
            End.prototype.durationMs = 0;

            /**
             * Encodes the specified End message. Does not implicitly {@link tidepet.v1.End.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.End
             * @static
             * @param {tidepet.v1.End.$Properties} message End message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            End.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.tick != null && $Object.hasOwnProperty.call(message, "tick") && (typeof message.tick === "object" ? message.tick.low || message.tick.high : message.tick !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.tick);
                if (message.durationMs != null && $Object.hasOwnProperty.call(message, "durationMs") && !$Object.is(message.durationMs, 0))
                    writer.uint32(/* id 2, wireType 1 =*/17).double(message.durationMs);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes an End message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.End
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.End & tidepet.v1.End.$Shape} End
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            End.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.End();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.tick = value;
                            else
                                delete message.tick;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 1)
                                break;
                            if (!$Object.is(value = reader.double(), 0))
                                message.durationMs = value;
                            else
                                delete message.durationMs;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return End;
        })();

        v1.LogCheckpoint = (function() {

            /**
             * Properties of a LogCheckpoint.
             * @typedef {Object} tidepet.v1.LogCheckpoint.$Properties
             * @property {number} [eventCount] LogCheckpoint eventCount
             * @property {tidepet.v1.PetIdentity.$Properties} [pet] LogCheckpoint pet
             * @property {tidepet.v1.World.$Properties} [world] LogCheckpoint world
             * @property {tidepet.v1.Score.$Properties} [score] LogCheckpoint score
             * @property {number|null} [liveFromTick] LogCheckpoint liveFromTick
             * @property {tidepet.v1.Bucket.$Properties} [bucket] LogCheckpoint bucket
             * @property {Uint8Array} [historyHash] LogCheckpoint historyHash
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */

            /**
             * Properties of a LogCheckpoint.
             * @memberof tidepet.v1
             * @interface ILogCheckpoint
             * @augments tidepet.v1.LogCheckpoint.$Properties
             * @deprecated Use tidepet.v1.LogCheckpoint.$Properties instead.
             */

            /**
             * Shape of a LogCheckpoint.
             * @typedef {{
             *   eventCount?: number;
             *   pet?: tidepet.v1.PetIdentity.$Shape;
             *   world?: tidepet.v1.World.$Shape;
             *   score?: tidepet.v1.Score.$Shape;
             *   liveFromTick?: number|null;
             *   bucket?: tidepet.v1.Bucket.$Shape;
             *   historyHash?: Uint8Array;
             *   $unknowns?: Array.<Uint8Array>;
             * }} tidepet.v1.LogCheckpoint.$Shape
             */

            /**
             * Constructs a new LogCheckpoint.
             * @memberof tidepet.v1
             * @classdesc Represents a LogCheckpoint.
             * @constructor
             * @param {tidepet.v1.LogCheckpoint.$Properties=} [properties] Properties to set
             * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
             */
            const LogCheckpoint = function (properties) {
                if (properties)
                    for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                        if (properties[keys[i]] != null && keys[i] !== "__proto__")
                            this[keys[i]] = properties[keys[i]];
            };

            /**
             * LogCheckpoint eventCount.
             * @member {number} eventCount
             * @memberof tidepet.v1.LogCheckpoint
             * @instance
             */
            LogCheckpoint.prototype.eventCount = 0;

            /**
             * LogCheckpoint pet.
             * @member {tidepet.v1.PetIdentity} pet
             * @memberof tidepet.v1.LogCheckpoint
             * @instance
             */
            LogCheckpoint.prototype.pet = null;

            /**
             * LogCheckpoint world.
             * @member {tidepet.v1.World} world
             * @memberof tidepet.v1.LogCheckpoint
             * @instance
             */
            LogCheckpoint.prototype.world = null;

            /**
             * LogCheckpoint score.
             * @member {tidepet.v1.Score} score
             * @memberof tidepet.v1.LogCheckpoint
             * @instance
             */
            LogCheckpoint.prototype.score = null;

            /**
             * LogCheckpoint liveFromTick.
             * @member {number|null} liveFromTick
             * @memberof tidepet.v1.LogCheckpoint
             * @instance
             */
            LogCheckpoint.prototype.liveFromTick = null;

            /**
             * LogCheckpoint bucket.
             * @member {tidepet.v1.Bucket} bucket
             * @memberof tidepet.v1.LogCheckpoint
             * @instance
             */
            LogCheckpoint.prototype.bucket = null;

            /**
             * LogCheckpoint historyHash.
             * @member {Uint8Array} historyHash
             * @memberof tidepet.v1.LogCheckpoint
             * @instance
             */
            LogCheckpoint.prototype.historyHash = $util.newBuffer([]);

            // OneOf field names bound to virtual getters and setters
            let $oneOfFields;

            // Virtual OneOf for proto3 optional field
            $Object.defineProperty(LogCheckpoint.prototype, "_liveFromTick", {
                get: $util.oneOfGetter($oneOfFields = ["liveFromTick"]),
                set: $util.oneOfSetter($oneOfFields)
            });

            /**
             * Encodes the specified LogCheckpoint message. Does not implicitly {@link tidepet.v1.LogCheckpoint.verify|verify} messages.
             * @function encode
             * @memberof tidepet.v1.LogCheckpoint
             * @static
             * @param {tidepet.v1.LogCheckpoint.$Properties} message LogCheckpoint message or plain object to encode
             * @param {$protobuf.Writer} [writer] Writer to encode to
             * @returns {$protobuf.Writer} Writer
             */
            LogCheckpoint.encode = function (message, writer, _depth) {
                if (!writer)
                    writer = $Writer.create();
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $util.recursionLimit)
                    throw $Error("max depth exceeded");
                if (message.eventCount != null && $Object.hasOwnProperty.call(message, "eventCount") && (typeof message.eventCount === "object" ? message.eventCount.low || message.eventCount.high : message.eventCount !== 0))
                    writer.uint32(/* id 1, wireType 0 =*/8).uint64(message.eventCount);
                if (message.pet != null && $Object.hasOwnProperty.call(message, "pet"))
                    $root.tidepet.v1.PetIdentity.encode(message.pet, writer.uint32(/* id 2, wireType 2 =*/18).fork(), _depth + 1).ldelim();
                if (message.world != null && $Object.hasOwnProperty.call(message, "world"))
                    $root.tidepet.v1.World.encode(message.world, writer.uint32(/* id 3, wireType 2 =*/26).fork(), _depth + 1).ldelim();
                if (message.score != null && $Object.hasOwnProperty.call(message, "score"))
                    $root.tidepet.v1.Score.encode(message.score, writer.uint32(/* id 4, wireType 2 =*/34).fork(), _depth + 1).ldelim();
                if (message.liveFromTick != null && $Object.hasOwnProperty.call(message, "liveFromTick"))
                    writer.uint32(/* id 5, wireType 0 =*/40).uint64(message.liveFromTick);
                if (message.bucket != null && $Object.hasOwnProperty.call(message, "bucket"))
                    $root.tidepet.v1.Bucket.encode(message.bucket, writer.uint32(/* id 6, wireType 2 =*/50).fork(), _depth + 1).ldelim();
                if (message.historyHash != null && $Object.hasOwnProperty.call(message, "historyHash") && message.historyHash.length)
                    writer.uint32(/* id 7, wireType 2 =*/58).bytes(message.historyHash);
                if (message.$unknowns != null && $Object.hasOwnProperty.call(message, "$unknowns"))
                    for (let i = 0; i < message.$unknowns.length; ++i)
                        writer.raw(message.$unknowns[i]);
                return writer;
            };

            /**
             * Decodes a LogCheckpoint message from the specified reader or buffer.
             * @function decode
             * @memberof tidepet.v1.LogCheckpoint
             * @static
             * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
             * @param {number} [length] Message length if known beforehand
             * @returns {tidepet.v1.LogCheckpoint & tidepet.v1.LogCheckpoint.$Shape} LogCheckpoint
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            LogCheckpoint.decode = function (reader, length, _end, _depth, _target) {
                if (!(reader instanceof $Reader))
                    reader = $Reader.create(reader);
                if (_depth === $undefined)
                    _depth = 0;
                if (_depth > $Reader.recursionLimit)
                    throw $Error("max depth exceeded");
                let end, message, value;
                if (length === $undefined)
                    end = reader.len;
                else {
                    end = reader.pos + length;
                    if (end > reader.len)
                        throw $RangeError("index out of range");
                    length = reader.len;
                    reader.len = end;
                }
                message = _target || new $root.tidepet.v1.LogCheckpoint();
                while (reader.pos < end) {
                    let start = reader.pos;
                    let tag = reader.tag();
                    if (tag === _end) {
                        _end = $undefined;
                        break;
                    }
                    let wireType = tag & 7;
                    switch (tag >>>= 3) {
                    case 1: {
                            if (wireType !== 0)
                                break;
                            if (typeof (value = reader.uint64()) === "object" ? value.low || value.high : value !== 0)
                                message.eventCount = value;
                            else
                                delete message.eventCount;
                            continue;
                        }
                    case 2: {
                            if (wireType !== 2)
                                break;
                            message.pet = $root.tidepet.v1.PetIdentity.decode(reader, reader.size(), $undefined, _depth + 1, message.pet);
                            continue;
                        }
                    case 3: {
                            if (wireType !== 2)
                                break;
                            message.world = $root.tidepet.v1.World.decode(reader, reader.size(), $undefined, _depth + 1, message.world);
                            continue;
                        }
                    case 4: {
                            if (wireType !== 2)
                                break;
                            message.score = $root.tidepet.v1.Score.decode(reader, reader.size(), $undefined, _depth + 1, message.score);
                            continue;
                        }
                    case 5: {
                            if (wireType !== 0)
                                break;
                            message.liveFromTick = reader.uint64();
                            message._liveFromTick = "liveFromTick";
                            continue;
                        }
                    case 6: {
                            if (wireType !== 2)
                                break;
                            message.bucket = $root.tidepet.v1.Bucket.decode(reader, reader.size(), $undefined, _depth + 1, message.bucket);
                            continue;
                        }
                    case 7: {
                            if (wireType !== 2)
                                break;
                            if ((value = reader.bytes()).length)
                                message.historyHash = value;
                            else
                                delete message.historyHash;
                            continue;
                        }
                    }
                    reader.skipType(wireType, _depth, tag);
                    if (!reader.discardUnknown) {
                        $util.makeProp(message, "$unknowns", false);
                        (message.$unknowns || (message.$unknowns = [])).push(reader.raw(start, reader.pos));
                    }
                }
                if (length !== $undefined) {
                    if (reader.pos !== end)
                        throw $RangeError("index out of range");
                    reader.len = length;
                }
                if (_end !== $undefined)
                    throw $Error("missing end group");
                return message;
            };

            return LogCheckpoint;
        })();

        return v1;
    })();

    return tidepet;
})();

export {
  $root as default
};
