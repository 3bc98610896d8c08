import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/** Namespace otlp. */
export namespace otlp {

    /**
     * Properties of a Request.
     * @deprecated Use otlp.Request.$Properties instead.
     */
    interface IRequest extends otlp.Request.$Properties {
    }

    /** Represents a Request. */
    class Request {

        /**
         * Constructs a new Request.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.Request.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Request resources. */
        resources: otlp.ResourceItems[];

        /**
         * Decodes a Request message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.Request & otlp.Request.$Shape} Request
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.Request & otlp.Request.$Shape;
    }

    namespace Request {

        /** Properties of a Request. */
        interface $Properties {

            /** Request resources */
            resources?: otlp.ResourceItems.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Request. */
        type $Shape = {
          resources?: otlp.ResourceItems.$Shape[];
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a ResourceItems.
     * @deprecated Use otlp.ResourceItems.$Properties instead.
     */
    interface IResourceItems extends otlp.ResourceItems.$Properties {
    }

    /** Represents a ResourceItems. */
    class ResourceItems {

        /**
         * Constructs a new ResourceItems.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.ResourceItems.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** ResourceItems resource. */
        resource: otlp.Resource;

        /** ResourceItems scopes. */
        scopes: otlp.ScopeItems[];

        /**
         * Decodes a ResourceItems message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.ResourceItems & otlp.ResourceItems.$Shape} ResourceItems
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.ResourceItems & otlp.ResourceItems.$Shape;
    }

    namespace ResourceItems {

        /** Properties of a ResourceItems. */
        interface $Properties {

            /** ResourceItems resource */
            resource?: otlp.Resource.$Properties;

            /** ResourceItems scopes */
            scopes?: otlp.ScopeItems.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a ResourceItems. */
        type $Shape = {
          resource?: otlp.Resource.$Shape;
          scopes?: otlp.ScopeItems.$Shape[];
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a ScopeItems.
     * @deprecated Use otlp.ScopeItems.$Properties instead.
     */
    interface IScopeItems extends otlp.ScopeItems.$Properties {
    }

    /** Represents a ScopeItems. */
    class ScopeItems {

        /**
         * Constructs a new ScopeItems.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.ScopeItems.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** ScopeItems items. */
        items: Uint8Array[];

        /**
         * Decodes a ScopeItems message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.ScopeItems & otlp.ScopeItems.$Shape} ScopeItems
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.ScopeItems & otlp.ScopeItems.$Shape;
    }

    namespace ScopeItems {

        /** Properties of a ScopeItems. */
        interface $Properties {

            /** ScopeItems items */
            items?: Uint8Array[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a ScopeItems. */
        type $Shape = otlp.ScopeItems.$Properties;
    }

    /**
     * Properties of an ItemHead.
     * @deprecated Use otlp.ItemHead.$Properties instead.
     */
    interface IItemHead extends otlp.ItemHead.$Properties {
    }

    /** Represents an ItemHead. */
    class ItemHead {

        /**
         * Constructs a new ItemHead.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.ItemHead.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** ItemHead first. */
        first: Uint8Array;

        /** ItemHead second. */
        second: Uint8Array;

        /** ItemHead startTimeUnixNano. */
        startTimeUnixNano: (number|Long);

        /**
         * Decodes an ItemHead message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.ItemHead & otlp.ItemHead.$Shape} ItemHead
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.ItemHead & otlp.ItemHead.$Shape;
    }

    namespace ItemHead {

        /** Properties of an ItemHead. */
        interface $Properties {

            /** ItemHead first */
            first?: Uint8Array;

            /** ItemHead second */
            second?: Uint8Array;

            /** ItemHead startTimeUnixNano */
            startTimeUnixNano?: (number|Long);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of an ItemHead. */
        type $Shape = otlp.ItemHead.$Properties;
    }

    /**
     * Properties of a Span.
     * @deprecated Use otlp.Span.$Properties instead.
     */
    interface ISpan extends otlp.Span.$Properties {
    }

    /** Represents a Span. */
    class Span {

        /**
         * Constructs a new Span.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.Span.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Span traceId. */
        traceId: Uint8Array;

        /** Span spanId. */
        spanId: Uint8Array;

        /** Span parentSpanId. */
        parentSpanId: Uint8Array;

        /** Span name. */
        name: string;

        /** Span startTimeUnixNano. */
        startTimeUnixNano: (number|Long);

        /** Span endTimeUnixNano. */
        endTimeUnixNano: (number|Long);

        /** Span attributes. */
        attributes: otlp.KeyValue[];

        /** Span events. */
        events: otlp.SpanEvent[];

        /** Span status. */
        status: otlp.SpanStatus;

        /**
         * Decodes a Span message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.Span & otlp.Span.$Shape} Span
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.Span & otlp.Span.$Shape;
    }

    namespace Span {

        /** Properties of a Span. */
        interface $Properties {

            /** Span traceId */
            traceId?: Uint8Array;

            /** Span spanId */
            spanId?: Uint8Array;

            /** Span parentSpanId */
            parentSpanId?: Uint8Array;

            /** Span name */
            name?: string;

            /** Span startTimeUnixNano */
            startTimeUnixNano?: (number|Long);

            /** Span endTimeUnixNano */
            endTimeUnixNano?: (number|Long);

            /** Span attributes */
            attributes?: otlp.KeyValue.$Properties[];

            /** Span events */
            events?: otlp.SpanEvent.$Properties[];

            /** Span status */
            status?: otlp.SpanStatus.$Properties;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Span. */
        type $Shape = {
          traceId?: Uint8Array;
          spanId?: Uint8Array;
          parentSpanId?: Uint8Array;
          name?: string;
          startTimeUnixNano?: number|Long;
          endTimeUnixNano?: number|Long;
          attributes?: otlp.KeyValue.$Shape[];
          events?: otlp.SpanEvent.$Shape[];
          status?: otlp.SpanStatus.$Shape;
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a SpanEvent.
     * @deprecated Use otlp.SpanEvent.$Properties instead.
     */
    interface ISpanEvent extends otlp.SpanEvent.$Properties {
    }

    /** Represents a SpanEvent. */
    class SpanEvent {

        /**
         * Constructs a new SpanEvent.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.SpanEvent.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SpanEvent timeUnixNano. */
        timeUnixNano: (number|Long);

        /** SpanEvent name. */
        name: string;

        /** SpanEvent attributes. */
        attributes: otlp.KeyValue[];

        /**
         * Decodes a SpanEvent message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.SpanEvent & otlp.SpanEvent.$Shape} SpanEvent
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.SpanEvent & otlp.SpanEvent.$Shape;
    }

    namespace SpanEvent {

        /** Properties of a SpanEvent. */
        interface $Properties {

            /** SpanEvent timeUnixNano */
            timeUnixNano?: (number|Long);

            /** SpanEvent name */
            name?: string;

            /** SpanEvent attributes */
            attributes?: otlp.KeyValue.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SpanEvent. */
        type $Shape = {
          timeUnixNano?: number|Long;
          name?: string;
          attributes?: otlp.KeyValue.$Shape[];
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a SpanStatus.
     * @deprecated Use otlp.SpanStatus.$Properties instead.
     */
    interface ISpanStatus extends otlp.SpanStatus.$Properties {
    }

    /** Represents a SpanStatus. */
    class SpanStatus {

        /**
         * Constructs a new SpanStatus.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.SpanStatus.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** SpanStatus code. */
        code: number;

        /**
         * Decodes a SpanStatus message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.SpanStatus & otlp.SpanStatus.$Shape} SpanStatus
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.SpanStatus & otlp.SpanStatus.$Shape;
    }

    namespace SpanStatus {

        /** Properties of a SpanStatus. */
        interface $Properties {

            /** SpanStatus code */
            code?: number;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a SpanStatus. */
        type $Shape = otlp.SpanStatus.$Properties;
    }

    /**
     * Properties of a LogRecord.
     * @deprecated Use otlp.LogRecord.$Properties instead.
     */
    interface ILogRecord extends otlp.LogRecord.$Properties {
    }

    /** Represents a LogRecord. */
    class LogRecord {

        /**
         * Constructs a new LogRecord.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.LogRecord.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** LogRecord timeUnixNano. */
        timeUnixNano: (number|Long);

        /** LogRecord body. */
        body: otlp.AnyValue;

        /** LogRecord attributes. */
        attributes: otlp.KeyValue[];

        /** LogRecord observedTimeUnixNano. */
        observedTimeUnixNano: (number|Long);

        /** LogRecord eventName. */
        eventName: string;

        /**
         * Decodes a LogRecord message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.LogRecord & otlp.LogRecord.$Shape} LogRecord
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.LogRecord & otlp.LogRecord.$Shape;
    }

    namespace LogRecord {

        /** Properties of a LogRecord. */
        interface $Properties {

            /** LogRecord timeUnixNano */
            timeUnixNano?: (number|Long);

            /** LogRecord body */
            body?: otlp.AnyValue.$Properties;

            /** LogRecord attributes */
            attributes?: otlp.KeyValue.$Properties[];

            /** LogRecord observedTimeUnixNano */
            observedTimeUnixNano?: (number|Long);

            /** LogRecord eventName */
            eventName?: string;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a LogRecord. */
        type $Shape = {
          timeUnixNano?: number|Long;
          body?: otlp.AnyValue.$Shape;
          attributes?: otlp.KeyValue.$Shape[];
          observedTimeUnixNano?: number|Long;
          eventName?: string;
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a Resource.
     * @deprecated Use otlp.Resource.$Properties instead.
     */
    interface IResource extends otlp.Resource.$Properties {
    }

    /** Represents a Resource. */
    class Resource {

        /**
         * Constructs a new Resource.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.Resource.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** Resource attributes. */
        attributes: otlp.KeyValue[];

        /**
         * Decodes a Resource message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.Resource & otlp.Resource.$Shape} Resource
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.Resource & otlp.Resource.$Shape;
    }

    namespace Resource {

        /** Properties of a Resource. */
        interface $Properties {

            /** Resource attributes */
            attributes?: otlp.KeyValue.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a Resource. */
        type $Shape = {
          attributes?: otlp.KeyValue.$Shape[];
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a KeyValue.
     * @deprecated Use otlp.KeyValue.$Properties instead.
     */
    interface IKeyValue extends otlp.KeyValue.$Properties {
    }

    /** Represents a KeyValue. */
    class KeyValue {

        /**
         * Constructs a new KeyValue.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.KeyValue.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** KeyValue key. */
        key: string;

        /** KeyValue value. */
        value: otlp.AnyValue;

        /**
         * Decodes a KeyValue message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.KeyValue & otlp.KeyValue.$Shape} KeyValue
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.KeyValue & otlp.KeyValue.$Shape;
    }

    namespace KeyValue {

        /** Properties of a KeyValue. */
        interface $Properties {

            /** KeyValue key */
            key?: string;

            /** KeyValue value */
            value?: otlp.AnyValue.$Properties;

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a KeyValue. */
        type $Shape = {
          key?: string;
          value?: otlp.AnyValue.$Shape;
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of an AnyValue.
     * @deprecated Use otlp.AnyValue.$Properties instead.
     */
    interface IAnyValue extends otlp.AnyValue.$Properties {
    }

    /** Represents an AnyValue. */
    class AnyValue {

        /**
         * Constructs a new AnyValue.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.AnyValue.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** AnyValue stringValue. */
        stringValue: (string|null);

        /** AnyValue boolValue. */
        boolValue: (boolean|null);

        /** AnyValue intValue. */
        intValue: (number|Long|null);

        /** AnyValue doubleValue. */
        doubleValue: (number|null);

        /** AnyValue arrayValue. */
        arrayValue: (otlp.ArrayValue|null);

        /** AnyValue kvlistValue. */
        kvlistValue: (otlp.KeyValueList|null);

        /** AnyValue value. */
        value?: ("stringValue"|"boolValue"|"intValue"|"doubleValue"|"arrayValue"|"kvlistValue");

        /**
         * Decodes an AnyValue message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.AnyValue & otlp.AnyValue.$Shape} AnyValue
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.AnyValue & otlp.AnyValue.$Shape;
    }

    namespace AnyValue {

        /** Properties of an AnyValue. */
        interface $Properties {

            /** AnyValue stringValue */
            stringValue?: (string|null);

            /** AnyValue boolValue */
            boolValue?: (boolean|null);

            /** AnyValue intValue */
            intValue?: (number|Long|null);

            /** AnyValue doubleValue */
            doubleValue?: (number|null);

            /** AnyValue arrayValue */
            arrayValue?: (otlp.ArrayValue.$Properties|null);

            /** AnyValue kvlistValue */
            kvlistValue?: (otlp.KeyValueList.$Properties|null);

            /** AnyValue value */
            value?: ("stringValue"|"boolValue"|"intValue"|"doubleValue"|"arrayValue"|"kvlistValue");

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Narrowed shape of an AnyValue. */
        type $Shape = {
          stringValue?: string|null;
          boolValue?: boolean|null;
          intValue?: number|Long|null;
          doubleValue?: number|null;
          arrayValue?: otlp.ArrayValue.$Shape|null;
          kvlistValue?: otlp.KeyValueList.$Shape|null;
          $unknowns?: Uint8Array[];
        } & (
          ({ value?: undefined; stringValue?: null; boolValue?: null; intValue?: null; doubleValue?: null; arrayValue?: null; kvlistValue?: null }|{ value?: "stringValue"; stringValue: string; boolValue?: null; intValue?: null; doubleValue?: null; arrayValue?: null; kvlistValue?: null }|{ value?: "boolValue"; stringValue?: null; boolValue: boolean; intValue?: null; doubleValue?: null; arrayValue?: null; kvlistValue?: null }|{ value?: "intValue"; stringValue?: null; boolValue?: null; intValue: number|Long; doubleValue?: null; arrayValue?: null; kvlistValue?: null }|{ value?: "doubleValue"; stringValue?: null; boolValue?: null; intValue?: null; doubleValue: number; arrayValue?: null; kvlistValue?: null }|{ value?: "arrayValue"; stringValue?: null; boolValue?: null; intValue?: null; doubleValue?: null; arrayValue: otlp.ArrayValue.$Shape; kvlistValue?: null }|{ value?: "kvlistValue"; stringValue?: null; boolValue?: null; intValue?: null; doubleValue?: null; arrayValue?: null; kvlistValue: otlp.KeyValueList.$Shape })
        );
    }

    /**
     * Properties of an ArrayValue.
     * @deprecated Use otlp.ArrayValue.$Properties instead.
     */
    interface IArrayValue extends otlp.ArrayValue.$Properties {
    }

    /** Represents an ArrayValue. */
    class ArrayValue {

        /**
         * Constructs a new ArrayValue.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.ArrayValue.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** ArrayValue values. */
        values: otlp.AnyValue[];

        /**
         * Decodes an ArrayValue message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.ArrayValue & otlp.ArrayValue.$Shape} ArrayValue
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.ArrayValue & otlp.ArrayValue.$Shape;
    }

    namespace ArrayValue {

        /** Properties of an ArrayValue. */
        interface $Properties {

            /** ArrayValue values */
            values?: otlp.AnyValue.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of an ArrayValue. */
        type $Shape = {
          values?: otlp.AnyValue.$Shape[];
          $unknowns?: Uint8Array[];
        };
    }

    /**
     * Properties of a KeyValueList.
     * @deprecated Use otlp.KeyValueList.$Properties instead.
     */
    interface IKeyValueList extends otlp.KeyValueList.$Properties {
    }

    /** Represents a KeyValueList. */
    class KeyValueList {

        /**
         * Constructs a new KeyValueList.
         * @param [properties] Properties to set
         */
        constructor(properties?: otlp.KeyValueList.$Properties);

        /** Unknown fields preserved while decoding when enabled */
        $unknowns?: Uint8Array[];

        /** KeyValueList values. */
        values: otlp.KeyValue[];

        /**
         * Decodes a KeyValueList message from the specified reader or buffer.
         * @param reader Reader or buffer to decode from
         * @param [length] Message length if known beforehand
         * @returns {otlp.KeyValueList & otlp.KeyValueList.$Shape} KeyValueList
         * @throws {Error} If the payload is not a reader or valid buffer
         * @throws {$protobuf.util.ProtocolError} If required fields are missing
         */
        static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): otlp.KeyValueList & otlp.KeyValueList.$Shape;
    }

    namespace KeyValueList {

        /** Properties of a KeyValueList. */
        interface $Properties {

            /** KeyValueList values */
            values?: otlp.KeyValue.$Properties[];

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];
        }

        /** Shape of a KeyValueList. */
        type $Shape = {
          values?: otlp.KeyValue.$Shape[];
          $unknowns?: Uint8Array[];
        };
    }
}
