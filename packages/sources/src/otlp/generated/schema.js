/*eslint-disable block-scoped-var, id-length, no-control-regex, no-magic-numbers, no-mixed-operators, no-prototype-builtins, no-redeclare, no-shadow, no-var, sort-vars, default-case, jsdoc/require-param*/
import $protobuf from "protobufjs/minimal.js";

// Common aliases
const $Reader = $protobuf.Reader, $util = $protobuf.util;
const $Object = $util.global.Object, $undefined = $util.global.undefined, $Error = $util.global.Error, $RangeError = $util.global.RangeError;

// Exported root namespace
const $root = $protobuf.roots["otlp"] || ($protobuf.roots["otlp"] = {});

export const otlp = $root.otlp = (() => {

    /**
     * Namespace otlp.
     * @exports otlp
     * @namespace
     */
    const otlp = {};

    otlp.Request = (function() {

        /**
         * Properties of a Request.
         * @typedef {Object} otlp.Request.$Properties
         * @property {Array.<otlp.ResourceItems.$Properties>} [resources] Request resources
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Request.
         * @memberof otlp
         * @interface IRequest
         * @augments otlp.Request.$Properties
         * @deprecated Use otlp.Request.$Properties instead.
         */

        /**
         * Shape of a Request.
         * @typedef {{
         *   resources?: Array.<otlp.ResourceItems.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.Request.$Shape
         */

        /**
         * Constructs a new Request.
         * @memberof otlp
         * @classdesc Represents a Request.
         * @constructor
         * @param {otlp.Request.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Request = function (properties) {
            this.resources = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Request resources.
         * @member {Array.<otlp.ResourceItems>} resources
         * @memberof otlp.Request
         * @instance
         */
        Request.prototype.resources = $util.emptyArray;

        /**
         * Decodes a Request message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.Request
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.Request & otlp.Request.$Shape} Request
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Request.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.Request();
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
                        if (!(message.resources && message.resources.length))
                            message.resources = [];
                        message.resources.push($root.otlp.ResourceItems.decode(reader, reader.size(), $undefined, _depth + 1));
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

        return Request;
    })();

    otlp.ResourceItems = (function() {

        /**
         * Properties of a ResourceItems.
         * @typedef {Object} otlp.ResourceItems.$Properties
         * @property {otlp.Resource.$Properties} [resource] ResourceItems resource
         * @property {Array.<otlp.ScopeItems.$Properties>} [scopes] ResourceItems scopes
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ResourceItems.
         * @memberof otlp
         * @interface IResourceItems
         * @augments otlp.ResourceItems.$Properties
         * @deprecated Use otlp.ResourceItems.$Properties instead.
         */

        /**
         * Shape of a ResourceItems.
         * @typedef {{
         *   resource?: otlp.Resource.$Shape;
         *   scopes?: Array.<otlp.ScopeItems.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.ResourceItems.$Shape
         */

        /**
         * Constructs a new ResourceItems.
         * @memberof otlp
         * @classdesc Represents a ResourceItems.
         * @constructor
         * @param {otlp.ResourceItems.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ResourceItems = function (properties) {
            this.scopes = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ResourceItems resource.
         * @member {otlp.Resource} resource
         * @memberof otlp.ResourceItems
         * @instance
         */
        ResourceItems.prototype.resource = null;

        /**
         * ResourceItems scopes.
         * @member {Array.<otlp.ScopeItems>} scopes
         * @memberof otlp.ResourceItems
         * @instance
         */
        ResourceItems.prototype.scopes = $util.emptyArray;

        /**
         * Decodes a ResourceItems message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.ResourceItems
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.ResourceItems & otlp.ResourceItems.$Shape} ResourceItems
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ResourceItems.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.ResourceItems();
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
                        message.resource = $root.otlp.Resource.decode(reader, reader.size(), $undefined, _depth + 1, message.resource);
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.scopes && message.scopes.length))
                            message.scopes = [];
                        message.scopes.push($root.otlp.ScopeItems.decode(reader, reader.size(), $undefined, _depth + 1));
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

        return ResourceItems;
    })();

    otlp.ScopeItems = (function() {

        /**
         * Properties of a ScopeItems.
         * @typedef {Object} otlp.ScopeItems.$Properties
         * @property {Array.<Uint8Array>} [items] ScopeItems items
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a ScopeItems.
         * @memberof otlp
         * @interface IScopeItems
         * @augments otlp.ScopeItems.$Properties
         * @deprecated Use otlp.ScopeItems.$Properties instead.
         */

        /**
         * Shape of a ScopeItems.
         * @typedef {otlp.ScopeItems.$Properties} otlp.ScopeItems.$Shape
         */

        /**
         * Constructs a new ScopeItems.
         * @memberof otlp
         * @classdesc Represents a ScopeItems.
         * @constructor
         * @param {otlp.ScopeItems.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ScopeItems = function (properties) {
            this.items = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ScopeItems items.
         * @member {Array.<Uint8Array>} items
         * @memberof otlp.ScopeItems
         * @instance
         */
        ScopeItems.prototype.items = $util.emptyArray;

        /**
         * Decodes a ScopeItems message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.ScopeItems
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.ScopeItems & otlp.ScopeItems.$Shape} ScopeItems
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ScopeItems.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.ScopeItems();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 2: {
                        if (wireType !== 2)
                            break;
                        if (!(message.items && message.items.length))
                            message.items = [];
                        message.items.push(reader.bytes());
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

        return ScopeItems;
    })();

    otlp.ItemHead = (function() {

        /**
         * Properties of an ItemHead.
         * @typedef {Object} otlp.ItemHead.$Properties
         * @property {Uint8Array} [first] ItemHead first
         * @property {Uint8Array} [second] ItemHead second
         * @property {number|Long} [startTimeUnixNano] ItemHead startTimeUnixNano
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an ItemHead.
         * @memberof otlp
         * @interface IItemHead
         * @augments otlp.ItemHead.$Properties
         * @deprecated Use otlp.ItemHead.$Properties instead.
         */

        /**
         * Shape of an ItemHead.
         * @typedef {otlp.ItemHead.$Properties} otlp.ItemHead.$Shape
         */

        /**
         * Constructs a new ItemHead.
         * @memberof otlp
         * @classdesc Represents an ItemHead.
         * @constructor
         * @param {otlp.ItemHead.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ItemHead = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ItemHead first.
         * @member {Uint8Array} first
         * @memberof otlp.ItemHead
         * @instance
         */
        ItemHead.prototype.first = $util.newBuffer([]);

        /**
         * ItemHead second.
         * @member {Uint8Array} second
         * @memberof otlp.ItemHead
         * @instance
         */
        ItemHead.prototype.second = $util.newBuffer([]);

        /**
         * ItemHead startTimeUnixNano.
         * @member {number|Long} startTimeUnixNano
         * @memberof otlp.ItemHead
         * @instance
         */
        ItemHead.prototype.startTimeUnixNano = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Decodes an ItemHead message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.ItemHead
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.ItemHead & otlp.ItemHead.$Shape} ItemHead
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ItemHead.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.ItemHead();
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
                            message.first = value;
                        else
                            delete message.first;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.second = value;
                        else
                            delete message.second;
                        continue;
                    }
                case 7: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.startTimeUnixNano = value;
                        else
                            delete message.startTimeUnixNano;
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

        return ItemHead;
    })();

    otlp.Span = (function() {

        /**
         * Properties of a Span.
         * @typedef {Object} otlp.Span.$Properties
         * @property {Uint8Array} [traceId] Span traceId
         * @property {Uint8Array} [spanId] Span spanId
         * @property {Uint8Array} [parentSpanId] Span parentSpanId
         * @property {string} [name] Span name
         * @property {number|Long} [startTimeUnixNano] Span startTimeUnixNano
         * @property {number|Long} [endTimeUnixNano] Span endTimeUnixNano
         * @property {Array.<otlp.KeyValue.$Properties>} [attributes] Span attributes
         * @property {Array.<otlp.SpanEvent.$Properties>} [events] Span events
         * @property {otlp.SpanStatus.$Properties} [status] Span status
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Span.
         * @memberof otlp
         * @interface ISpan
         * @augments otlp.Span.$Properties
         * @deprecated Use otlp.Span.$Properties instead.
         */

        /**
         * Shape of a Span.
         * @typedef {{
         *   traceId?: Uint8Array;
         *   spanId?: Uint8Array;
         *   parentSpanId?: Uint8Array;
         *   name?: string;
         *   startTimeUnixNano?: number|Long;
         *   endTimeUnixNano?: number|Long;
         *   attributes?: Array.<otlp.KeyValue.$Shape>;
         *   events?: Array.<otlp.SpanEvent.$Shape>;
         *   status?: otlp.SpanStatus.$Shape;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.Span.$Shape
         */

        /**
         * Constructs a new Span.
         * @memberof otlp
         * @classdesc Represents a Span.
         * @constructor
         * @param {otlp.Span.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Span = function (properties) {
            this.attributes = [];
            this.events = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Span traceId.
         * @member {Uint8Array} traceId
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.traceId = $util.newBuffer([]);

        /**
         * Span spanId.
         * @member {Uint8Array} spanId
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.spanId = $util.newBuffer([]);

        /**
         * Span parentSpanId.
         * @member {Uint8Array} parentSpanId
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.parentSpanId = $util.newBuffer([]);

        /**
         * Span name.
         * @member {string} name
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.name = "";

        /**
         * Span startTimeUnixNano.
         * @member {number|Long} startTimeUnixNano
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.startTimeUnixNano = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Span endTimeUnixNano.
         * @member {number|Long} endTimeUnixNano
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.endTimeUnixNano = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * Span attributes.
         * @member {Array.<otlp.KeyValue>} attributes
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.attributes = $util.emptyArray;

        /**
         * Span events.
         * @member {Array.<otlp.SpanEvent>} events
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.events = $util.emptyArray;

        /**
         * Span status.
         * @member {otlp.SpanStatus} status
         * @memberof otlp.Span
         * @instance
         */
        Span.prototype.status = null;

        /**
         * Decodes a Span message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.Span
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.Span & otlp.Span.$Shape} Span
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
            message = _target || new $root.otlp.Span();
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
                            message.traceId = value;
                        else
                            delete message.traceId;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.spanId = value;
                        else
                            delete message.spanId;
                        continue;
                    }
                case 4: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.bytes()).length)
                            message.parentSpanId = value;
                        else
                            delete message.parentSpanId;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.string()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 7: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.startTimeUnixNano = value;
                        else
                            delete message.startTimeUnixNano;
                        continue;
                    }
                case 8: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.endTimeUnixNano = value;
                        else
                            delete message.endTimeUnixNano;
                        continue;
                    }
                case 9: {
                        if (wireType !== 2)
                            break;
                        if (!(message.attributes && message.attributes.length))
                            message.attributes = [];
                        message.attributes.push($root.otlp.KeyValue.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 11: {
                        if (wireType !== 2)
                            break;
                        if (!(message.events && message.events.length))
                            message.events = [];
                        message.events.push($root.otlp.SpanEvent.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 15: {
                        if (wireType !== 2)
                            break;
                        message.status = $root.otlp.SpanStatus.decode(reader, reader.size(), $undefined, _depth + 1, message.status);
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

    otlp.SpanEvent = (function() {

        /**
         * Properties of a SpanEvent.
         * @typedef {Object} otlp.SpanEvent.$Properties
         * @property {number|Long} [timeUnixNano] SpanEvent timeUnixNano
         * @property {string} [name] SpanEvent name
         * @property {Array.<otlp.KeyValue.$Properties>} [attributes] SpanEvent attributes
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SpanEvent.
         * @memberof otlp
         * @interface ISpanEvent
         * @augments otlp.SpanEvent.$Properties
         * @deprecated Use otlp.SpanEvent.$Properties instead.
         */

        /**
         * Shape of a SpanEvent.
         * @typedef {{
         *   timeUnixNano?: number|Long;
         *   name?: string;
         *   attributes?: Array.<otlp.KeyValue.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.SpanEvent.$Shape
         */

        /**
         * Constructs a new SpanEvent.
         * @memberof otlp
         * @classdesc Represents a SpanEvent.
         * @constructor
         * @param {otlp.SpanEvent.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SpanEvent = function (properties) {
            this.attributes = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SpanEvent timeUnixNano.
         * @member {number|Long} timeUnixNano
         * @memberof otlp.SpanEvent
         * @instance
         */
        SpanEvent.prototype.timeUnixNano = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * SpanEvent name.
         * @member {string} name
         * @memberof otlp.SpanEvent
         * @instance
         */
        SpanEvent.prototype.name = "";

        /**
         * SpanEvent attributes.
         * @member {Array.<otlp.KeyValue>} attributes
         * @memberof otlp.SpanEvent
         * @instance
         */
        SpanEvent.prototype.attributes = $util.emptyArray;

        /**
         * Decodes a SpanEvent message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.SpanEvent
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.SpanEvent & otlp.SpanEvent.$Shape} SpanEvent
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SpanEvent.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.SpanEvent();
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
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.timeUnixNano = value;
                        else
                            delete message.timeUnixNano;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.string()).length)
                            message.name = value;
                        else
                            delete message.name;
                        continue;
                    }
                case 3: {
                        if (wireType !== 2)
                            break;
                        if (!(message.attributes && message.attributes.length))
                            message.attributes = [];
                        message.attributes.push($root.otlp.KeyValue.decode(reader, reader.size(), $undefined, _depth + 1));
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

        return SpanEvent;
    })();

    otlp.SpanStatus = (function() {

        /**
         * Properties of a SpanStatus.
         * @typedef {Object} otlp.SpanStatus.$Properties
         * @property {number} [code] SpanStatus code
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a SpanStatus.
         * @memberof otlp
         * @interface ISpanStatus
         * @augments otlp.SpanStatus.$Properties
         * @deprecated Use otlp.SpanStatus.$Properties instead.
         */

        /**
         * Shape of a SpanStatus.
         * @typedef {otlp.SpanStatus.$Properties} otlp.SpanStatus.$Shape
         */

        /**
         * Constructs a new SpanStatus.
         * @memberof otlp
         * @classdesc Represents a SpanStatus.
         * @constructor
         * @param {otlp.SpanStatus.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const SpanStatus = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * SpanStatus code.
         * @member {number} code
         * @memberof otlp.SpanStatus
         * @instance
         */
        SpanStatus.prototype.code = 0;

        /**
         * Decodes a SpanStatus message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.SpanStatus
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.SpanStatus & otlp.SpanStatus.$Shape} SpanStatus
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        SpanStatus.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.SpanStatus();
            while (reader.pos < end) {
                let start = reader.pos;
                let tag = reader.tag();
                if (tag === _end) {
                    _end = $undefined;
                    break;
                }
                let wireType = tag & 7;
                switch (tag >>>= 3) {
                case 3: {
                        if (wireType !== 0)
                            break;
                        if (value = reader.int32())
                            message.code = value;
                        else
                            delete message.code;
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

        return SpanStatus;
    })();

    otlp.LogRecord = (function() {

        /**
         * Properties of a LogRecord.
         * @typedef {Object} otlp.LogRecord.$Properties
         * @property {number|Long} [timeUnixNano] LogRecord timeUnixNano
         * @property {otlp.AnyValue.$Properties} [body] LogRecord body
         * @property {Array.<otlp.KeyValue.$Properties>} [attributes] LogRecord attributes
         * @property {number|Long} [observedTimeUnixNano] LogRecord observedTimeUnixNano
         * @property {string} [eventName] LogRecord eventName
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a LogRecord.
         * @memberof otlp
         * @interface ILogRecord
         * @augments otlp.LogRecord.$Properties
         * @deprecated Use otlp.LogRecord.$Properties instead.
         */

        /**
         * Shape of a LogRecord.
         * @typedef {{
         *   timeUnixNano?: number|Long;
         *   body?: otlp.AnyValue.$Shape;
         *   attributes?: Array.<otlp.KeyValue.$Shape>;
         *   observedTimeUnixNano?: number|Long;
         *   eventName?: string;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.LogRecord.$Shape
         */

        /**
         * Constructs a new LogRecord.
         * @memberof otlp
         * @classdesc Represents a LogRecord.
         * @constructor
         * @param {otlp.LogRecord.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const LogRecord = function (properties) {
            this.attributes = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * LogRecord timeUnixNano.
         * @member {number|Long} timeUnixNano
         * @memberof otlp.LogRecord
         * @instance
         */
        LogRecord.prototype.timeUnixNano = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * LogRecord body.
         * @member {otlp.AnyValue} body
         * @memberof otlp.LogRecord
         * @instance
         */
        LogRecord.prototype.body = null;

        /**
         * LogRecord attributes.
         * @member {Array.<otlp.KeyValue>} attributes
         * @memberof otlp.LogRecord
         * @instance
         */
        LogRecord.prototype.attributes = $util.emptyArray;

        /**
         * LogRecord observedTimeUnixNano.
         * @member {number|Long} observedTimeUnixNano
         * @memberof otlp.LogRecord
         * @instance
         */
        LogRecord.prototype.observedTimeUnixNano = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

        /**
         * LogRecord eventName.
         * @member {string} eventName
         * @memberof otlp.LogRecord
         * @instance
         */
        LogRecord.prototype.eventName = "";

        /**
         * Decodes a LogRecord message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.LogRecord
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.LogRecord & otlp.LogRecord.$Shape} LogRecord
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        LogRecord.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.LogRecord();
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
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.timeUnixNano = value;
                        else
                            delete message.timeUnixNano;
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.body = $root.otlp.AnyValue.decode(reader, reader.size(), $undefined, _depth + 1, message.body);
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        if (!(message.attributes && message.attributes.length))
                            message.attributes = [];
                        message.attributes.push($root.otlp.KeyValue.decode(reader, reader.size(), $undefined, _depth + 1));
                        continue;
                    }
                case 11: {
                        if (wireType !== 1)
                            break;
                        if (typeof (value = reader.fixed64()) === "object" ? value.low || value.high : value !== 0)
                            message.observedTimeUnixNano = value;
                        else
                            delete message.observedTimeUnixNano;
                        continue;
                    }
                case 12: {
                        if (wireType !== 2)
                            break;
                        if ((value = reader.string()).length)
                            message.eventName = value;
                        else
                            delete message.eventName;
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

        return LogRecord;
    })();

    otlp.Resource = (function() {

        /**
         * Properties of a Resource.
         * @typedef {Object} otlp.Resource.$Properties
         * @property {Array.<otlp.KeyValue.$Properties>} [attributes] Resource attributes
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a Resource.
         * @memberof otlp
         * @interface IResource
         * @augments otlp.Resource.$Properties
         * @deprecated Use otlp.Resource.$Properties instead.
         */

        /**
         * Shape of a Resource.
         * @typedef {{
         *   attributes?: Array.<otlp.KeyValue.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.Resource.$Shape
         */

        /**
         * Constructs a new Resource.
         * @memberof otlp
         * @classdesc Represents a Resource.
         * @constructor
         * @param {otlp.Resource.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const Resource = function (properties) {
            this.attributes = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * Resource attributes.
         * @member {Array.<otlp.KeyValue>} attributes
         * @memberof otlp.Resource
         * @instance
         */
        Resource.prototype.attributes = $util.emptyArray;

        /**
         * Decodes a Resource message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.Resource
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.Resource & otlp.Resource.$Shape} Resource
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        Resource.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.Resource();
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
                        if (!(message.attributes && message.attributes.length))
                            message.attributes = [];
                        message.attributes.push($root.otlp.KeyValue.decode(reader, reader.size(), $undefined, _depth + 1));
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

        return Resource;
    })();

    otlp.KeyValue = (function() {

        /**
         * Properties of a KeyValue.
         * @typedef {Object} otlp.KeyValue.$Properties
         * @property {string} [key] KeyValue key
         * @property {otlp.AnyValue.$Properties} [value] KeyValue value
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a KeyValue.
         * @memberof otlp
         * @interface IKeyValue
         * @augments otlp.KeyValue.$Properties
         * @deprecated Use otlp.KeyValue.$Properties instead.
         */

        /**
         * Shape of a KeyValue.
         * @typedef {{
         *   key?: string;
         *   value?: otlp.AnyValue.$Shape;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.KeyValue.$Shape
         */

        /**
         * Constructs a new KeyValue.
         * @memberof otlp
         * @classdesc Represents a KeyValue.
         * @constructor
         * @param {otlp.KeyValue.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const KeyValue = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * KeyValue key.
         * @member {string} key
         * @memberof otlp.KeyValue
         * @instance
         */
        KeyValue.prototype.key = "";

        /**
         * KeyValue value.
         * @member {otlp.AnyValue} value
         * @memberof otlp.KeyValue
         * @instance
         */
        KeyValue.prototype.value = null;

        /**
         * Decodes a KeyValue message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.KeyValue
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.KeyValue & otlp.KeyValue.$Shape} KeyValue
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        KeyValue.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.KeyValue();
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
                        if ((value = reader.string()).length)
                            message.key = value;
                        else
                            delete message.key;
                        continue;
                    }
                case 2: {
                        if (wireType !== 2)
                            break;
                        message.value = $root.otlp.AnyValue.decode(reader, reader.size(), $undefined, _depth + 1, message.value);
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

        return KeyValue;
    })();

    otlp.AnyValue = (function() {

        /**
         * Properties of an AnyValue.
         * @typedef {Object} otlp.AnyValue.$Properties
         * @property {string|null} [stringValue] AnyValue stringValue
         * @property {boolean|null} [boolValue] AnyValue boolValue
         * @property {number|Long|null} [intValue] AnyValue intValue
         * @property {number|null} [doubleValue] AnyValue doubleValue
         * @property {otlp.ArrayValue.$Properties|null} [arrayValue] AnyValue arrayValue
         * @property {otlp.KeyValueList.$Properties|null} [kvlistValue] AnyValue kvlistValue
         * @property {"stringValue"|"boolValue"|"intValue"|"doubleValue"|"arrayValue"|"kvlistValue"} [value] AnyValue value
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an AnyValue.
         * @memberof otlp
         * @interface IAnyValue
         * @augments otlp.AnyValue.$Properties
         * @deprecated Use otlp.AnyValue.$Properties instead.
         */

        /**
         * Narrowed shape of an AnyValue.
         * @typedef {{
         *   stringValue?: string|null;
         *   boolValue?: boolean|null;
         *   intValue?: number|Long|null;
         *   doubleValue?: number|null;
         *   arrayValue?: otlp.ArrayValue.$Shape|null;
         *   kvlistValue?: otlp.KeyValueList.$Shape|null;
         *   $unknowns?: Array.<Uint8Array>;
         * } & (
         *   ({ value?: undefined; stringValue?: null; boolValue?: null; intValue?: null; doubleValue?: null; arrayValue?: null; kvlistValue?: null }|{ value?: "stringValue"; stringValue: string; boolValue?: null; intValue?: null; doubleValue?: null; arrayValue?: null; kvlistValue?: null }|{ value?: "boolValue"; stringValue?: null; boolValue: boolean; intValue?: null; doubleValue?: null; arrayValue?: null; kvlistValue?: null }|{ value?: "intValue"; stringValue?: null; boolValue?: null; intValue: number|Long; doubleValue?: null; arrayValue?: null; kvlistValue?: null }|{ value?: "doubleValue"; stringValue?: null; boolValue?: null; intValue?: null; doubleValue: number; arrayValue?: null; kvlistValue?: null }|{ value?: "arrayValue"; stringValue?: null; boolValue?: null; intValue?: null; doubleValue?: null; arrayValue: otlp.ArrayValue.$Shape; kvlistValue?: null }|{ value?: "kvlistValue"; stringValue?: null; boolValue?: null; intValue?: null; doubleValue?: null; arrayValue?: null; kvlistValue: otlp.KeyValueList.$Shape })
         * )} otlp.AnyValue.$Shape
         */

        /**
         * Constructs a new AnyValue.
         * @memberof otlp
         * @classdesc Represents an AnyValue.
         * @constructor
         * @param {otlp.AnyValue.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const AnyValue = function (properties) {
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * AnyValue stringValue.
         * @member {string|null} stringValue
         * @memberof otlp.AnyValue
         * @instance
         */
        AnyValue.prototype.stringValue = null;

        /**
         * AnyValue boolValue.
         * @member {boolean|null} boolValue
         * @memberof otlp.AnyValue
         * @instance
         */
        AnyValue.prototype.boolValue = null;

        /**
         * AnyValue intValue.
         * @member {number|Long|null} intValue
         * @memberof otlp.AnyValue
         * @instance
         */
        AnyValue.prototype.intValue = null;

        /**
         * AnyValue doubleValue.
         * @member {number|null} doubleValue
         * @memberof otlp.AnyValue
         * @instance
         */
        AnyValue.prototype.doubleValue = null;

        /**
         * AnyValue arrayValue.
         * @member {otlp.ArrayValue|null} arrayValue
         * @memberof otlp.AnyValue
         * @instance
         */
        AnyValue.prototype.arrayValue = null;

        /**
         * AnyValue kvlistValue.
         * @member {otlp.KeyValueList|null} kvlistValue
         * @memberof otlp.AnyValue
         * @instance
         */
        AnyValue.prototype.kvlistValue = null;

        // OneOf field names bound to virtual getters and setters
        let $oneOfFields;

        /**
         * AnyValue value.
         * @member {"stringValue"|"boolValue"|"intValue"|"doubleValue"|"arrayValue"|"kvlistValue"|undefined} value
         * @memberof otlp.AnyValue
         * @instance
         */
        $Object.defineProperty(AnyValue.prototype, "value", {
            get: $util.oneOfGetter($oneOfFields = ["stringValue", "boolValue", "intValue", "doubleValue", "arrayValue", "kvlistValue"]),
            set: $util.oneOfSetter($oneOfFields)
        });

        /**
         * Decodes an AnyValue message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.AnyValue
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.AnyValue & otlp.AnyValue.$Shape} AnyValue
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        AnyValue.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.AnyValue();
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
                        message.stringValue = reader.string();
                        message.value = "stringValue";
                        continue;
                    }
                case 2: {
                        if (wireType !== 0)
                            break;
                        message.boolValue = reader.bool();
                        message.value = "boolValue";
                        continue;
                    }
                case 3: {
                        if (wireType !== 0)
                            break;
                        message.intValue = reader.int64();
                        message.value = "intValue";
                        continue;
                    }
                case 4: {
                        if (wireType !== 1)
                            break;
                        message.doubleValue = reader.double();
                        message.value = "doubleValue";
                        continue;
                    }
                case 5: {
                        if (wireType !== 2)
                            break;
                        message.arrayValue = $root.otlp.ArrayValue.decode(reader, reader.size(), $undefined, _depth + 1, message.arrayValue);
                        message.value = "arrayValue";
                        continue;
                    }
                case 6: {
                        if (wireType !== 2)
                            break;
                        message.kvlistValue = $root.otlp.KeyValueList.decode(reader, reader.size(), $undefined, _depth + 1, message.kvlistValue);
                        message.value = "kvlistValue";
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

        return AnyValue;
    })();

    otlp.ArrayValue = (function() {

        /**
         * Properties of an ArrayValue.
         * @typedef {Object} otlp.ArrayValue.$Properties
         * @property {Array.<otlp.AnyValue.$Properties>} [values] ArrayValue values
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of an ArrayValue.
         * @memberof otlp
         * @interface IArrayValue
         * @augments otlp.ArrayValue.$Properties
         * @deprecated Use otlp.ArrayValue.$Properties instead.
         */

        /**
         * Shape of an ArrayValue.
         * @typedef {{
         *   values?: Array.<otlp.AnyValue.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.ArrayValue.$Shape
         */

        /**
         * Constructs a new ArrayValue.
         * @memberof otlp
         * @classdesc Represents an ArrayValue.
         * @constructor
         * @param {otlp.ArrayValue.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const ArrayValue = function (properties) {
            this.values = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * ArrayValue values.
         * @member {Array.<otlp.AnyValue>} values
         * @memberof otlp.ArrayValue
         * @instance
         */
        ArrayValue.prototype.values = $util.emptyArray;

        /**
         * Decodes an ArrayValue message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.ArrayValue
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.ArrayValue & otlp.ArrayValue.$Shape} ArrayValue
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        ArrayValue.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.ArrayValue();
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
                        if (!(message.values && message.values.length))
                            message.values = [];
                        message.values.push($root.otlp.AnyValue.decode(reader, reader.size(), $undefined, _depth + 1));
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

        return ArrayValue;
    })();

    otlp.KeyValueList = (function() {

        /**
         * Properties of a KeyValueList.
         * @typedef {Object} otlp.KeyValueList.$Properties
         * @property {Array.<otlp.KeyValue.$Properties>} [values] KeyValueList values
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */

        /**
         * Properties of a KeyValueList.
         * @memberof otlp
         * @interface IKeyValueList
         * @augments otlp.KeyValueList.$Properties
         * @deprecated Use otlp.KeyValueList.$Properties instead.
         */

        /**
         * Shape of a KeyValueList.
         * @typedef {{
         *   values?: Array.<otlp.KeyValue.$Shape>;
         *   $unknowns?: Array.<Uint8Array>;
         * }} otlp.KeyValueList.$Shape
         */

        /**
         * Constructs a new KeyValueList.
         * @memberof otlp
         * @classdesc Represents a KeyValueList.
         * @constructor
         * @param {otlp.KeyValueList.$Properties=} [properties] Properties to set
         * @property {Array.<Uint8Array>} [$unknowns] Unknown fields preserved while decoding when enabled
         */
        const KeyValueList = function (properties) {
            this.values = [];
            if (properties)
                for (let keys = $Object.keys(properties), i = 0; i < keys.length; ++i)
                    if (properties[keys[i]] != null && keys[i] !== "__proto__")
                        this[keys[i]] = properties[keys[i]];
        };

        /**
         * KeyValueList values.
         * @member {Array.<otlp.KeyValue>} values
         * @memberof otlp.KeyValueList
         * @instance
         */
        KeyValueList.prototype.values = $util.emptyArray;

        /**
         * Decodes a KeyValueList message from the specified reader or buffer.
         * @function decode
         * @memberof otlp.KeyValueList
         * @static
         * @param {$protobuf.Reader|Uint8Array} reader Reader or buffer to decode from
         * @param {number} [length] Message length if known beforehand
         * @returns {otlp.KeyValueList & otlp.KeyValueList.$Shape} KeyValueList
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        KeyValueList.decode = function (reader, length, _end, _depth, _target) {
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
            message = _target || new $root.otlp.KeyValueList();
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
                        if (!(message.values && message.values.length))
                            message.values = [];
                        message.values.push($root.otlp.KeyValue.decode(reader, reader.size(), $undefined, _depth + 1));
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

        return KeyValueList;
    })();

    return otlp;
})();

export {
  $root as default
};
