import * as $protobuf from "protobufjs/minimal.js";
import Long = require("long");

/** Namespace tidepet. */
export namespace tidepet {

    /** Namespace v1. */
    namespace v1 {

        /**
         * Properties of a Text.
         * @deprecated Use tidepet.v1.Text.$Properties instead.
         */
        interface IText extends tidepet.v1.Text.$Properties {
        }

        /** Represents a Text. */
        class Text {

            /**
             * Constructs a new Text.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Text.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Text utf8. */
            utf8: (string|null);

            /** Text utf16le. */
            utf16le: (Uint8Array|null);

            /** Text encoding. */
            encoding?: ("utf8"|"utf16le");

            /**
             * Encodes the specified Text message. Does not implicitly {@link tidepet.v1.Text.verify|verify} messages.
             * @param message Text message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Text.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Text message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Text & tidepet.v1.Text.$Shape} Text
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Text & tidepet.v1.Text.$Shape;
        }

        namespace Text {

            /** Properties of a Text. */
            interface $Properties {

                /** Text utf8 */
                utf8?: (string|null);

                /** Text utf16le */
                utf16le?: (Uint8Array|null);

                /** Text encoding */
                encoding?: ("utf8"|"utf16le");

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Narrowed shape of a Text. */
            type $Shape = {
              utf8?: string|null;
              utf16le?: Uint8Array|null;
              $unknowns?: Uint8Array[];
            } & (
              ({ encoding?: undefined; utf8?: null; utf16le?: null }|{ encoding?: "utf8"; utf8: string; utf16le?: null }|{ encoding?: "utf16le"; utf8?: null; utf16le: Uint8Array })
            );
        }

        /** Channel enum. */
        enum Channel {

            /** CHANNEL_UNSPECIFIED value */
            CHANNEL_UNSPECIFIED = 0,

            /** CHANNEL_REASONING value */
            CHANNEL_REASONING = 1,

            /** CHANNEL_TOOL value */
            CHANNEL_TOOL = 2,

            /** CHANNEL_MEMORY value */
            CHANNEL_MEMORY = 3,

            /** CHANNEL_CODE value */
            CHANNEL_CODE = 4,

            /** CHANNEL_FILESYSTEM value */
            CHANNEL_FILESYSTEM = 5,

            /** CHANNEL_NETWORK value */
            CHANNEL_NETWORK = 6,

            /** CHANNEL_BROWSER value */
            CHANNEL_BROWSER = 7,

            /** CHANNEL_COMMUNICATION value */
            CHANNEL_COMMUNICATION = 8,

            /** CHANNEL_AGENT value */
            CHANNEL_AGENT = 9,

            /** CHANNEL_ORCHESTRATION value */
            CHANNEL_ORCHESTRATION = 10,

            /** CHANNEL_ERROR value */
            CHANNEL_ERROR = 11,

            /** CHANNEL_HUMAN value */
            CHANNEL_HUMAN = 12,

            /** CHANNEL_OTHER value */
            CHANNEL_OTHER = 13
        }

        /**
         * Properties of a Bucket.
         * @deprecated Use tidepet.v1.Bucket.$Properties instead.
         */
        interface IBucket extends tidepet.v1.Bucket.$Properties {
        }

        /** Represents a Bucket. */
        class Bucket {

            /**
             * Constructs a new Bucket.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Bucket.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Bucket sequence. */
            sequence: (number|null);

            /** Bucket activity. */
            activity: (number|null);

            /** Bucket coherence. */
            coherence: (number|null);

            /** Bucket attention. */
            attention: number;

            /** Bucket channel. */
            channel: tidepet.v1.Channel;

            /** Bucket observed. */
            observed: (number|null);

            /** Bucket onsetMask. */
            onsetMask: number;

            /** Bucket onsets. */
            onsets: number[];

            /** Bucket activeMask. */
            activeMask: number;

            /** Bucket activeMs. */
            activeMs: number[];

            /** Bucket errors. */
            errors: number;

            /** Bucket agents. */
            agents: number[];

            /** Bucket waiting. */
            waiting: boolean;

            /** Bucket roamX. */
            roamX: number;

            /** Bucket roamY. */
            roamY: number;

            /** Bucket flip. */
            flip: (number|null);

            /** Bucket lit. */
            lit: (number|null);

            /**
             * Encodes the specified Bucket message. Does not implicitly {@link tidepet.v1.Bucket.verify|verify} messages.
             * @param message Bucket message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Bucket.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Bucket message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Bucket & tidepet.v1.Bucket.$Shape} Bucket
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Bucket & tidepet.v1.Bucket.$Shape;
        }

        namespace Bucket {

            /** Properties of a Bucket. */
            interface $Properties {

                /** Bucket sequence */
                sequence?: (number|null);

                /** Bucket activity */
                activity?: (number|null);

                /** Bucket coherence */
                coherence?: (number|null);

                /** Bucket attention */
                attention?: number;

                /** Bucket channel */
                channel?: tidepet.v1.Channel;

                /** Bucket observed */
                observed?: (number|null);

                /** Bucket onsetMask */
                onsetMask?: number;

                /** Bucket onsets */
                onsets?: number[];

                /** Bucket activeMask */
                activeMask?: number;

                /** Bucket activeMs */
                activeMs?: number[];

                /** Bucket errors */
                errors?: number;

                /** Bucket agents */
                agents?: number[];

                /** Bucket waiting */
                waiting?: boolean;

                /** Bucket roamX */
                roamX?: number;

                /** Bucket roamY */
                roamY?: number;

                /** Bucket flip */
                flip?: (number|null);

                /** Bucket lit */
                lit?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Bucket. */
            type $Shape = tidepet.v1.Bucket.$Properties;
        }

        /** TouchKind enum. */
        enum TouchKind {

            /** TOUCH_KIND_UNSPECIFIED value */
            TOUCH_KIND_UNSPECIFIED = 0,

            /** TOUCH_KIND_ATTENTION value */
            TOUCH_KIND_ATTENTION = 1,

            /** TOUCH_KIND_FOOD value */
            TOUCH_KIND_FOOD = 2
        }

        /**
         * Properties of an Interaction.
         * @deprecated Use tidepet.v1.Interaction.$Properties instead.
         */
        interface IInteraction extends tidepet.v1.Interaction.$Properties {
        }

        /** Represents an Interaction. */
        class Interaction {

            /**
             * Constructs a new Interaction.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Interaction.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Interaction timeMs. */
            timeMs: number;

            /** Interaction kind. */
            kind: tidepet.v1.TouchKind;

            /** Interaction x. */
            x: number;

            /** Interaction y. */
            y: number;

            /**
             * Encodes the specified Interaction message. Does not implicitly {@link tidepet.v1.Interaction.verify|verify} messages.
             * @param message Interaction message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Interaction.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Interaction message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Interaction & tidepet.v1.Interaction.$Shape} Interaction
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Interaction & tidepet.v1.Interaction.$Shape;
        }

        namespace Interaction {

            /** Properties of an Interaction. */
            interface $Properties {

                /** Interaction timeMs */
                timeMs?: number;

                /** Interaction kind */
                kind?: tidepet.v1.TouchKind;

                /** Interaction x */
                x?: number;

                /** Interaction y */
                y?: number;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Interaction. */
            type $Shape = tidepet.v1.Interaction.$Properties;
        }

        /** Behaviour enum. */
        enum Behaviour {

            /** BEHAVIOUR_UNSPECIFIED value */
            BEHAVIOUR_UNSPECIFIED = 0,

            /** BEHAVIOUR_SWIM value */
            BEHAVIOUR_SWIM = 1,

            /** BEHAVIOUR_DIVE value */
            BEHAVIOUR_DIVE = 2,

            /** BEHAVIOUR_ROLL value */
            BEHAVIOUR_ROLL = 3,

            /** BEHAVIOUR_BREATHE value */
            BEHAVIOUR_BREATHE = 4,

            /** BEHAVIOUR_DRIFT value */
            BEHAVIOUR_DRIFT = 5,

            /** BEHAVIOUR_DOZE value */
            BEHAVIOUR_DOZE = 6,

            /** BEHAVIOUR_WAKE value */
            BEHAVIOUR_WAKE = 7
        }

        /**
         * Properties of a PodMember.
         * @deprecated Use tidepet.v1.PodMember.$Properties instead.
         */
        interface IPodMember extends tidepet.v1.PodMember.$Properties {
        }

        /** Represents a PodMember. */
        class PodMember {

            /**
             * Constructs a new PodMember.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.PodMember.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** PodMember id. */
            id: tidepet.v1.Text;

            /** PodMember slot. */
            slot: number;

            /** PodMember phase. */
            phase: number;

            /** PodMember present. */
            present: boolean;

            /**
             * Encodes the specified PodMember message. Does not implicitly {@link tidepet.v1.PodMember.verify|verify} messages.
             * @param message PodMember message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.PodMember.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a PodMember message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.PodMember & tidepet.v1.PodMember.$Shape} PodMember
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.PodMember & tidepet.v1.PodMember.$Shape;
        }

        namespace PodMember {

            /** Properties of a PodMember. */
            interface $Properties {

                /** PodMember id */
                id?: tidepet.v1.Text.$Properties;

                /** PodMember slot */
                slot?: number;

                /** PodMember phase */
                phase?: number;

                /** PodMember present */
                present?: boolean;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a PodMember. */
            type $Shape = {
              id?: tidepet.v1.Text.$Shape;
              slot?: number;
              phase?: number;
              present?: boolean;
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a DroppedFood.
         * @deprecated Use tidepet.v1.DroppedFood.$Properties instead.
         */
        interface IDroppedFood extends tidepet.v1.DroppedFood.$Properties {
        }

        /** Represents a DroppedFood. */
        class DroppedFood {

            /**
             * Constructs a new DroppedFood.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.DroppedFood.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** DroppedFood time. */
            time: number;

            /** DroppedFood x. */
            x: number;

            /** DroppedFood y. */
            y: number;

            /**
             * Encodes the specified DroppedFood message. Does not implicitly {@link tidepet.v1.DroppedFood.verify|verify} messages.
             * @param message DroppedFood message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.DroppedFood.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a DroppedFood message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.DroppedFood & tidepet.v1.DroppedFood.$Shape} DroppedFood
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.DroppedFood & tidepet.v1.DroppedFood.$Shape;
        }

        namespace DroppedFood {

            /** Properties of a DroppedFood. */
            interface $Properties {

                /** DroppedFood time */
                time?: number;

                /** DroppedFood x */
                x?: number;

                /** DroppedFood y */
                y?: number;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a DroppedFood. */
            type $Shape = tidepet.v1.DroppedFood.$Properties;
        }

        /**
         * Properties of a World.
         * @deprecated Use tidepet.v1.World.$Properties instead.
         */
        interface IWorld extends tidepet.v1.World.$Properties {
        }

        /** Represents a World. */
        class World {

            /**
             * Constructs a new World.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.World.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** World tick. */
            tick: number;

            /** World random. */
            random: number;

            /** World behaviour. */
            behaviour: tidepet.v1.Behaviour;

            /** World until. */
            until: number;

            /** World targetX. */
            targetX: number;

            /** World targetY. */
            targetY: number;

            /** World x. */
            x: number;

            /** World y. */
            y: number;

            /** World flip. */
            flip: number;

            /** World lit. */
            lit: number;

            /** World lastActivity. */
            lastActivity: number;

            /** World addressedAt. */
            addressedAt: (number|null);

            /** World waitSince. */
            waitSince: number;

            /** World food. */
            food: tidepet.v1.DroppedFood;

            /** World members. */
            members: tidepet.v1.PodMember[];

            /**
             * Encodes the specified World message. Does not implicitly {@link tidepet.v1.World.verify|verify} messages.
             * @param message World message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.World.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a World message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.World & tidepet.v1.World.$Shape} World
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.World & tidepet.v1.World.$Shape;
        }

        namespace World {

            /** Properties of a World. */
            interface $Properties {

                /** World tick */
                tick?: number;

                /** World random */
                random?: number;

                /** World behaviour */
                behaviour?: tidepet.v1.Behaviour;

                /** World until */
                until?: number;

                /** World targetX */
                targetX?: number;

                /** World targetY */
                targetY?: number;

                /** World x */
                x?: number;

                /** World y */
                y?: number;

                /** World flip */
                flip?: number;

                /** World lit */
                lit?: number;

                /** World lastActivity */
                lastActivity?: number;

                /** World addressedAt */
                addressedAt?: (number|null);

                /** World waitSince */
                waitSince?: number;

                /** World food */
                food?: tidepet.v1.DroppedFood.$Properties;

                /** World members */
                members?: tidepet.v1.PodMember.$Properties[];

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a World. */
            type $Shape = {
              tick?: number;
              random?: number;
              behaviour?: tidepet.v1.Behaviour;
              until?: number;
              targetX?: number;
              targetY?: number;
              x?: number;
              y?: number;
              flip?: number;
              lit?: number;
              lastActivity?: number;
              addressedAt?: number|null;
              waitSince?: number;
              food?: tidepet.v1.DroppedFood.$Shape;
              members?: tidepet.v1.PodMember.$Shape[];
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a Score.
         * @deprecated Use tidepet.v1.Score.$Properties instead.
         */
        interface IScore extends tidepet.v1.Score.$Properties {
        }

        /** Represents a Score. */
        class Score {

            /**
             * Constructs a new Score.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Score.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Score lastWindow. */
            lastWindow: number;

            /** Score lastSequence. */
            lastSequence: number;

            /** Score lastAddress. */
            lastAddress: boolean;

            /**
             * Encodes the specified Score message. Does not implicitly {@link tidepet.v1.Score.verify|verify} messages.
             * @param message Score message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Score.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Score message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Score & tidepet.v1.Score.$Shape} Score
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Score & tidepet.v1.Score.$Shape;
        }

        namespace Score {

            /** Properties of a Score. */
            interface $Properties {

                /** Score lastWindow */
                lastWindow?: number;

                /** Score lastSequence */
                lastSequence?: number;

                /** Score lastAddress */
                lastAddress?: boolean;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Score. */
            type $Shape = tidepet.v1.Score.$Properties;
        }

        /**
         * Properties of a Recording.
         * @deprecated Use tidepet.v1.Recording.$Properties instead.
         */
        interface IRecording extends tidepet.v1.Recording.$Properties {
        }

        /** Represents a Recording. */
        class Recording {

            /**
             * Constructs a new Recording.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Recording.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Recording format. */
            format: string;

            /** Recording formatVersion. */
            formatVersion: number;

            /** Recording petReplayVersion. */
            petReplayVersion: number;

            /** Recording expressionVersion. */
            expressionVersion: (number|null);

            /** Recording agentIds. */
            agentIds: tidepet.v1.Text[];

            /** Recording tape. */
            tape: tidepet.v1.Bucket[];

            /** Recording interactions. */
            interactions: tidepet.v1.Interaction[];

            /** Recording start. */
            start: tidepet.v1.RecordingCheckpoint;

            /** Recording checkpoint. */
            checkpoint: tidepet.v1.RecordingCheckpoint;

            /** Recording liveFromTick. */
            liveFromTick: (number|null);

            /**
             * Encodes the specified Recording message. Does not implicitly {@link tidepet.v1.Recording.verify|verify} messages.
             * @param message Recording message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Recording.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Recording message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Recording & tidepet.v1.Recording.$Shape} Recording
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Recording & tidepet.v1.Recording.$Shape;
        }

        namespace Recording {

            /** Properties of a Recording. */
            interface $Properties {

                /** Recording format */
                format?: string;

                /** Recording formatVersion */
                formatVersion?: number;

                /** Recording petReplayVersion */
                petReplayVersion?: number;

                /** Recording expressionVersion */
                expressionVersion?: (number|null);

                /** Recording agentIds */
                agentIds?: tidepet.v1.Text.$Properties[];

                /** Recording tape */
                tape?: tidepet.v1.Bucket.$Properties[];

                /** Recording interactions */
                interactions?: tidepet.v1.Interaction.$Properties[];

                /** Recording start */
                start?: tidepet.v1.RecordingCheckpoint.$Properties;

                /** Recording checkpoint */
                checkpoint?: tidepet.v1.RecordingCheckpoint.$Properties;

                /** Recording liveFromTick */
                liveFromTick?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Recording. */
            type $Shape = {
              format?: string;
              formatVersion?: number;
              petReplayVersion?: number;
              expressionVersion?: number|null;
              agentIds?: tidepet.v1.Text.$Shape[];
              tape?: tidepet.v1.Bucket.$Shape[];
              interactions?: tidepet.v1.Interaction.$Shape[];
              start?: tidepet.v1.RecordingCheckpoint.$Shape;
              checkpoint?: tidepet.v1.RecordingCheckpoint.$Shape;
              liveFromTick?: number|null;
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a RecordingCheckpoint.
         * @deprecated Use tidepet.v1.RecordingCheckpoint.$Properties instead.
         */
        interface IRecordingCheckpoint extends tidepet.v1.RecordingCheckpoint.$Properties {
        }

        /** Represents a RecordingCheckpoint. */
        class RecordingCheckpoint {

            /**
             * Constructs a new RecordingCheckpoint.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.RecordingCheckpoint.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** RecordingCheckpoint petCheckpointVersion. */
            petCheckpointVersion: number;

            /** RecordingCheckpoint historyStart. */
            historyStart: (number|null);

            /** RecordingCheckpoint hasTelemetry. */
            hasTelemetry: (boolean|null);

            /** RecordingCheckpoint history. */
            history: number;

            /** RecordingCheckpoint sim. */
            sim: tidepet.v1.Particles;

            /** RecordingCheckpoint score. */
            score: tidepet.v1.Score;

            /** RecordingCheckpoint accumulator. */
            accumulator: number;

            /** RecordingCheckpoint bucketIndex. */
            bucketIndex: number;

            /** RecordingCheckpoint interactionIndex. */
            interactionIndex: number;

            /** RecordingCheckpoint branchTick. */
            branchTick: number;

            /** RecordingCheckpoint world. */
            world: tidepet.v1.World;

            /** RecordingCheckpoint lastStill. */
            lastStill: tidepet.v1.Text;

            /** RecordingCheckpoint frame. */
            frame: tidepet.v1.Frame;

            /** RecordingCheckpoint voices. */
            voices: tidepet.v1.Voice[];

            /** RecordingCheckpoint liveFromTick. */
            liveFromTick: (number|null);

            /**
             * Encodes the specified RecordingCheckpoint message. Does not implicitly {@link tidepet.v1.RecordingCheckpoint.verify|verify} messages.
             * @param message RecordingCheckpoint message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.RecordingCheckpoint.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a RecordingCheckpoint message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.RecordingCheckpoint & tidepet.v1.RecordingCheckpoint.$Shape} RecordingCheckpoint
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.RecordingCheckpoint & tidepet.v1.RecordingCheckpoint.$Shape;
        }

        namespace RecordingCheckpoint {

            /** Properties of a RecordingCheckpoint. */
            interface $Properties {

                /** RecordingCheckpoint petCheckpointVersion */
                petCheckpointVersion?: number;

                /** RecordingCheckpoint historyStart */
                historyStart?: (number|null);

                /** RecordingCheckpoint hasTelemetry */
                hasTelemetry?: (boolean|null);

                /** RecordingCheckpoint history */
                history?: number;

                /** RecordingCheckpoint sim */
                sim?: tidepet.v1.Particles.$Properties;

                /** RecordingCheckpoint score */
                score?: tidepet.v1.Score.$Properties;

                /** RecordingCheckpoint accumulator */
                accumulator?: number;

                /** RecordingCheckpoint bucketIndex */
                bucketIndex?: number;

                /** RecordingCheckpoint interactionIndex */
                interactionIndex?: number;

                /** RecordingCheckpoint branchTick */
                branchTick?: number;

                /** RecordingCheckpoint world */
                world?: tidepet.v1.World.$Properties;

                /** RecordingCheckpoint lastStill */
                lastStill?: tidepet.v1.Text.$Properties;

                /** RecordingCheckpoint frame */
                frame?: tidepet.v1.Frame.$Properties;

                /** RecordingCheckpoint voices */
                voices?: tidepet.v1.Voice.$Properties[];

                /** RecordingCheckpoint liveFromTick */
                liveFromTick?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a RecordingCheckpoint. */
            type $Shape = {
              petCheckpointVersion?: number;
              historyStart?: number|null;
              hasTelemetry?: boolean|null;
              history?: number;
              sim?: tidepet.v1.Particles.$Shape;
              score?: tidepet.v1.Score.$Shape;
              accumulator?: number;
              bucketIndex?: number;
              interactionIndex?: number;
              branchTick?: number;
              world?: tidepet.v1.World.$Shape;
              lastStill?: tidepet.v1.Text.$Shape;
              frame?: tidepet.v1.Frame.$Shape;
              voices?: tidepet.v1.Voice.$Shape[];
              liveFromTick?: number|null;
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a Particles.
         * @deprecated Use tidepet.v1.Particles.$Properties instead.
         */
        interface IParticles extends tidepet.v1.Particles.$Properties {
        }

        /** Represents a Particles. */
        class Particles {

            /**
             * Constructs a new Particles.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Particles.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Particles version. */
            version: number;

            /** Particles expressionVersion. */
            expressionVersion: (number|null);

            /** Particles body. */
            body: number[];

            /** Particles particles. */
            particles: number[];

            /** Particles phase. */
            phase: number;

            /** Particles clock. */
            clock: number;

            /** Particles tear. */
            tear: number;

            /** Particles previous. */
            previous: number;

            /** Particles current. */
            current: number;

            /** Particles color. */
            color: number[];

            /** Particles frame. */
            frame: tidepet.v1.ParticleLook;

            /**
             * Encodes the specified Particles message. Does not implicitly {@link tidepet.v1.Particles.verify|verify} messages.
             * @param message Particles message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Particles.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Particles message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Particles & tidepet.v1.Particles.$Shape} Particles
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Particles & tidepet.v1.Particles.$Shape;
        }

        namespace Particles {

            /** Properties of a Particles. */
            interface $Properties {

                /** Particles version */
                version?: number;

                /** Particles expressionVersion */
                expressionVersion?: (number|null);

                /** Particles body */
                body?: number[];

                /** Particles particles */
                particles?: number[];

                /** Particles phase */
                phase?: number;

                /** Particles clock */
                clock?: number;

                /** Particles tear */
                tear?: number;

                /** Particles previous */
                previous?: number;

                /** Particles current */
                current?: number;

                /** Particles color */
                color?: number[];

                /** Particles frame */
                frame?: tidepet.v1.ParticleLook.$Properties;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Particles. */
            type $Shape = tidepet.v1.Particles.$Properties;
        }

        /**
         * Properties of a ParticleLook.
         * @deprecated Use tidepet.v1.ParticleLook.$Properties instead.
         */
        interface IParticleLook extends tidepet.v1.ParticleLook.$Properties {
        }

        /** Represents a ParticleLook. */
        class ParticleLook {

            /**
             * Constructs a new ParticleLook.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.ParticleLook.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** ParticleLook r. */
            r: number;

            /** ParticleLook g. */
            g: number;

            /** ParticleLook b. */
            b: number;

            /** ParticleLook alpha. */
            alpha: number;

            /** ParticleLook hollow. */
            hollow: boolean;

            /** ParticleLook channel. */
            channel: tidepet.v1.Channel;

            /** ParticleLook arch. */
            arch: string;

            /** ParticleLook work. */
            work: number;

            /**
             * Encodes the specified ParticleLook message. Does not implicitly {@link tidepet.v1.ParticleLook.verify|verify} messages.
             * @param message ParticleLook message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.ParticleLook.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a ParticleLook message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.ParticleLook & tidepet.v1.ParticleLook.$Shape} ParticleLook
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.ParticleLook & tidepet.v1.ParticleLook.$Shape;
        }

        namespace ParticleLook {

            /** Properties of a ParticleLook. */
            interface $Properties {

                /** ParticleLook r */
                r?: number;

                /** ParticleLook g */
                g?: number;

                /** ParticleLook b */
                b?: number;

                /** ParticleLook alpha */
                alpha?: number;

                /** ParticleLook hollow */
                hollow?: boolean;

                /** ParticleLook channel */
                channel?: tidepet.v1.Channel;

                /** ParticleLook arch */
                arch?: string;

                /** ParticleLook work */
                work?: number;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a ParticleLook. */
            type $Shape = tidepet.v1.ParticleLook.$Properties;
        }

        /** Needs enum. */
        enum Needs {

            /** NEEDS_UNSPECIFIED value */
            NEEDS_UNSPECIFIED = 0,

            /** NEEDS_NONE value */
            NEEDS_NONE = 1,

            /** NEEDS_ORIENT value */
            NEEDS_ORIENT = 2,

            /** NEEDS_APPROACH value */
            NEEDS_APPROACH = 3,

            /** NEEDS_CALL value */
            NEEDS_CALL = 4
        }

        /**
         * Properties of a Frame.
         * @deprecated Use tidepet.v1.Frame.$Properties instead.
         */
        interface IFrame extends tidepet.v1.Frame.$Properties {
        }

        /** Represents a Frame. */
        class Frame {

            /**
             * Constructs a new Frame.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Frame.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Frame timeMs. */
            timeMs: number;

            /** Frame behaviour. */
            behaviour: tidepet.v1.Behaviour;

            /** Frame state. */
            state: tidepet.v1.PetState;

            /** Frame telemetry. */
            telemetry: tidepet.v1.Bucket;

            /** Frame needs. */
            needs: tidepet.v1.Needs;

            /** Frame pod. */
            pod: tidepet.v1.PodMember[];

            /** Frame surface. */
            surface: number;

            /** Frame caustic. */
            caustic: number;

            /** Frame food. */
            food: tidepet.v1.FallingFood;

            /**
             * Encodes the specified Frame message. Does not implicitly {@link tidepet.v1.Frame.verify|verify} messages.
             * @param message Frame message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Frame.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Frame message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Frame & tidepet.v1.Frame.$Shape} Frame
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Frame & tidepet.v1.Frame.$Shape;
        }

        namespace Frame {

            /** Properties of a Frame. */
            interface $Properties {

                /** Frame timeMs */
                timeMs?: number;

                /** Frame behaviour */
                behaviour?: tidepet.v1.Behaviour;

                /** Frame state */
                state?: tidepet.v1.PetState.$Properties;

                /** Frame telemetry */
                telemetry?: tidepet.v1.Bucket.$Properties;

                /** Frame needs */
                needs?: tidepet.v1.Needs;

                /** Frame pod */
                pod?: tidepet.v1.PodMember.$Properties[];

                /** Frame surface */
                surface?: number;

                /** Frame caustic */
                caustic?: number;

                /** Frame food */
                food?: tidepet.v1.FallingFood.$Properties;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Frame. */
            type $Shape = {
              timeMs?: number;
              behaviour?: tidepet.v1.Behaviour;
              state?: tidepet.v1.PetState.$Shape;
              telemetry?: tidepet.v1.Bucket.$Shape;
              needs?: tidepet.v1.Needs;
              pod?: tidepet.v1.PodMember.$Shape[];
              surface?: number;
              caustic?: number;
              food?: tidepet.v1.FallingFood.$Shape;
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a PetState.
         * @deprecated Use tidepet.v1.PetState.$Properties instead.
         */
        interface IPetState extends tidepet.v1.PetState.$Properties {
        }

        /** Represents a PetState. */
        class PetState {

            /**
             * Constructs a new PetState.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.PetState.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** PetState activity. */
            activity: number;

            /** PetState coherence. */
            coherence: number;

            /** PetState attention. */
            attention: number;

            /** PetState channel. */
            channel: tidepet.v1.Channel;

            /** PetState observed. */
            observed: number;

            /** PetState roamX. */
            roamX: number;

            /** PetState roamY. */
            roamY: number;

            /** PetState flip. */
            flip: number;

            /** PetState lit. */
            lit: number;

            /**
             * Encodes the specified PetState message. Does not implicitly {@link tidepet.v1.PetState.verify|verify} messages.
             * @param message PetState message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.PetState.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a PetState message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.PetState & tidepet.v1.PetState.$Shape} PetState
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.PetState & tidepet.v1.PetState.$Shape;
        }

        namespace PetState {

            /** Properties of a PetState. */
            interface $Properties {

                /** PetState activity */
                activity?: number;

                /** PetState coherence */
                coherence?: number;

                /** PetState attention */
                attention?: number;

                /** PetState channel */
                channel?: tidepet.v1.Channel;

                /** PetState observed */
                observed?: number;

                /** PetState roamX */
                roamX?: number;

                /** PetState roamY */
                roamY?: number;

                /** PetState flip */
                flip?: number;

                /** PetState lit */
                lit?: number;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a PetState. */
            type $Shape = tidepet.v1.PetState.$Properties;
        }

        /**
         * Properties of a FallingFood.
         * @deprecated Use tidepet.v1.FallingFood.$Properties instead.
         */
        interface IFallingFood extends tidepet.v1.FallingFood.$Properties {
        }

        /** Represents a FallingFood. */
        class FallingFood {

            /**
             * Constructs a new FallingFood.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.FallingFood.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** FallingFood x. */
            x: number;

            /** FallingFood y. */
            y: number;

            /** FallingFood life. */
            life: number;

            /**
             * Encodes the specified FallingFood message. Does not implicitly {@link tidepet.v1.FallingFood.verify|verify} messages.
             * @param message FallingFood message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.FallingFood.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a FallingFood message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.FallingFood & tidepet.v1.FallingFood.$Shape} FallingFood
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.FallingFood & tidepet.v1.FallingFood.$Shape;
        }

        namespace FallingFood {

            /** Properties of a FallingFood. */
            interface $Properties {

                /** FallingFood x */
                x?: number;

                /** FallingFood y */
                y?: number;

                /** FallingFood life */
                life?: number;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a FallingFood. */
            type $Shape = tidepet.v1.FallingFood.$Properties;
        }

        /** VoiceKind enum. */
        enum VoiceKind {

            /** VOICE_KIND_UNSPECIFIED value */
            VOICE_KIND_UNSPECIFIED = 0,

            /** VOICE_KIND_TONE value */
            VOICE_KIND_TONE = 1,

            /** VOICE_KIND_NOISE value */
            VOICE_KIND_NOISE = 2
        }

        /**
         * Properties of a Voice.
         * @deprecated Use tidepet.v1.Voice.$Properties instead.
         */
        interface IVoice extends tidepet.v1.Voice.$Properties {
        }

        /** Represents a Voice. */
        class Voice {

            /**
             * Constructs a new Voice.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Voice.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Voice id. */
            id: tidepet.v1.Text;

            /** Voice start. */
            start: number;

            /** Voice duration. */
            duration: number;

            /** Voice frequency. */
            frequency: number;

            /** Voice gain. */
            gain: number;

            /** Voice pan. */
            pan: number;

            /** Voice kind. */
            kind: tidepet.v1.VoiceKind;

            /**
             * Encodes the specified Voice message. Does not implicitly {@link tidepet.v1.Voice.verify|verify} messages.
             * @param message Voice message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Voice.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Voice message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Voice & tidepet.v1.Voice.$Shape} Voice
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Voice & tidepet.v1.Voice.$Shape;
        }

        namespace Voice {

            /** Properties of a Voice. */
            interface $Properties {

                /** Voice id */
                id?: tidepet.v1.Text.$Properties;

                /** Voice start */
                start?: number;

                /** Voice duration */
                duration?: number;

                /** Voice frequency */
                frequency?: number;

                /** Voice gain */
                gain?: number;

                /** Voice pan */
                pan?: number;

                /** Voice kind */
                kind?: tidepet.v1.VoiceKind;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Voice. */
            type $Shape = {
              id?: tidepet.v1.Text.$Shape;
              start?: number;
              duration?: number;
              frequency?: number;
              gain?: number;
              pan?: number;
              kind?: tidepet.v1.VoiceKind;
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of an EventBatch.
         * @deprecated Use tidepet.v1.EventBatch.$Properties instead.
         */
        interface IEventBatch extends tidepet.v1.EventBatch.$Properties {
        }

        /** Represents an EventBatch. */
        class EventBatch {

            /**
             * Constructs a new EventBatch.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.EventBatch.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** EventBatch formatVersion. */
            formatVersion: number;

            /** EventBatch agentIds. */
            agentIds: tidepet.v1.Text[];

            /** EventBatch events. */
            events: tidepet.v1.Event[];

            /**
             * Encodes the specified EventBatch message. Does not implicitly {@link tidepet.v1.EventBatch.verify|verify} messages.
             * @param message EventBatch message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.EventBatch.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an EventBatch message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.EventBatch & tidepet.v1.EventBatch.$Shape} EventBatch
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.EventBatch & tidepet.v1.EventBatch.$Shape;
        }

        namespace EventBatch {

            /** Properties of an EventBatch. */
            interface $Properties {

                /** EventBatch formatVersion */
                formatVersion?: number;

                /** EventBatch agentIds */
                agentIds?: tidepet.v1.Text.$Properties[];

                /** EventBatch events */
                events?: tidepet.v1.Event.$Properties[];

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an EventBatch. */
            type $Shape = {
              formatVersion?: number;
              agentIds?: tidepet.v1.Text.$Shape[];
              events?: tidepet.v1.Event.$Shape[];
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of an Event.
         * @deprecated Use tidepet.v1.Event.$Properties instead.
         */
        interface IEvent extends tidepet.v1.Event.$Properties {
        }

        /** Represents an Event. */
        class Event {

            /**
             * Constructs a new Event.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Event.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Event birth. */
            birth: (tidepet.v1.Birth|null);

            /** Event spanStarted. */
            spanStarted: (tidepet.v1.Span|null);

            /** Event spanEnded. */
            spanEnded: (tidepet.v1.Span|null);

            /** Event bucket. */
            bucket: (tidepet.v1.Bucket|null);

            /** Event gap. */
            gap: (tidepet.v1.Gap|null);

            /** Event touch. */
            touch: (tidepet.v1.Touch|null);

            /** Event resume. */
            resume: (tidepet.v1.Resume|null);

            /** Event end. */
            end: (tidepet.v1.End|null);

            /** Event checkpoint. */
            checkpoint: (tidepet.v1.LogCheckpoint|null);

            /** Event fact. */
            fact: (tidepet.v1.Fact|null);

            /** Event kind. */
            kind?: ("birth"|"spanStarted"|"spanEnded"|"bucket"|"gap"|"touch"|"resume"|"end"|"checkpoint"|"fact");

            /**
             * Encodes the specified Event message. Does not implicitly {@link tidepet.v1.Event.verify|verify} messages.
             * @param message Event message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Event.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Event message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Event & tidepet.v1.Event.$Shape} Event
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Event & tidepet.v1.Event.$Shape;
        }

        namespace Event {

            /** Properties of an Event. */
            interface $Properties {

                /** Event birth */
                birth?: (tidepet.v1.Birth.$Properties|null);

                /** Event spanStarted */
                spanStarted?: (tidepet.v1.Span.$Properties|null);

                /** Event spanEnded */
                spanEnded?: (tidepet.v1.Span.$Properties|null);

                /** Event bucket */
                bucket?: (tidepet.v1.Bucket.$Properties|null);

                /** Event gap */
                gap?: (tidepet.v1.Gap.$Properties|null);

                /** Event touch */
                touch?: (tidepet.v1.Touch.$Properties|null);

                /** Event resume */
                resume?: (tidepet.v1.Resume.$Properties|null);

                /** Event end */
                end?: (tidepet.v1.End.$Properties|null);

                /** Event checkpoint */
                checkpoint?: (tidepet.v1.LogCheckpoint.$Properties|null);

                /** Event fact */
                fact?: (tidepet.v1.Fact.$Properties|null);

                /** Event kind */
                kind?: ("birth"|"spanStarted"|"spanEnded"|"bucket"|"gap"|"touch"|"resume"|"end"|"checkpoint"|"fact");

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Narrowed shape of an Event. */
            type $Shape = {
              birth?: tidepet.v1.Birth.$Shape|null;
              spanStarted?: tidepet.v1.Span.$Shape|null;
              spanEnded?: tidepet.v1.Span.$Shape|null;
              bucket?: tidepet.v1.Bucket.$Shape|null;
              gap?: tidepet.v1.Gap.$Shape|null;
              touch?: tidepet.v1.Touch.$Shape|null;
              resume?: tidepet.v1.Resume.$Shape|null;
              end?: tidepet.v1.End.$Shape|null;
              checkpoint?: tidepet.v1.LogCheckpoint.$Shape|null;
              fact?: tidepet.v1.Fact.$Shape|null;
              $unknowns?: Uint8Array[];
            } & (
              ({ kind?: undefined; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "birth"; birth: tidepet.v1.Birth.$Shape; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "spanStarted"; birth?: null; spanStarted: tidepet.v1.Span.$Shape; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "spanEnded"; birth?: null; spanStarted?: null; spanEnded: tidepet.v1.Span.$Shape; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "bucket"; birth?: null; spanStarted?: null; spanEnded?: null; bucket: tidepet.v1.Bucket.$Shape; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "gap"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap: tidepet.v1.Gap.$Shape; touch?: null; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "touch"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch: tidepet.v1.Touch.$Shape; resume?: null; end?: null; checkpoint?: null; fact?: null }|{ kind?: "resume"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume: tidepet.v1.Resume.$Shape; end?: null; checkpoint?: null; fact?: null }|{ kind?: "end"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end: tidepet.v1.End.$Shape; checkpoint?: null; fact?: null }|{ kind?: "checkpoint"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint: tidepet.v1.LogCheckpoint.$Shape; fact?: null }|{ kind?: "fact"; birth?: null; spanStarted?: null; spanEnded?: null; bucket?: null; gap?: null; touch?: null; resume?: null; end?: null; checkpoint?: null; fact: tidepet.v1.Fact.$Shape })
            );
        }

        /**
         * Properties of a Fact.
         * @deprecated Use tidepet.v1.Fact.$Properties instead.
         */
        interface IFact extends tidepet.v1.Fact.$Properties {
        }

        /** Represents a Fact. */
        class Fact {

            /**
             * Constructs a new Fact.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Fact.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Fact kind. */
            kind: string;

            /** Fact atMs. */
            atMs: number;

            /** Fact agentId. */
            agentId: (Uint8Array|null);

            /** Fact data. */
            data: tidepet.v1.FactField[];

            /**
             * Encodes the specified Fact message. Does not implicitly {@link tidepet.v1.Fact.verify|verify} messages.
             * @param message Fact message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Fact.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Fact message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Fact & tidepet.v1.Fact.$Shape} Fact
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Fact & tidepet.v1.Fact.$Shape;
        }

        namespace Fact {

            /** Properties of a Fact. */
            interface $Properties {

                /** Fact kind */
                kind?: string;

                /** Fact atMs */
                atMs?: number;

                /** Fact agentId */
                agentId?: (Uint8Array|null);

                /** Fact data */
                data?: tidepet.v1.FactField.$Properties[];

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Fact. */
            type $Shape = {
              kind?: string;
              atMs?: number;
              agentId?: Uint8Array|null;
              data?: tidepet.v1.FactField.$Shape[];
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a FactField.
         * @deprecated Use tidepet.v1.FactField.$Properties instead.
         */
        interface IFactField extends tidepet.v1.FactField.$Properties {
        }

        /** Represents a FactField. */
        class FactField {

            /**
             * Constructs a new FactField.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.FactField.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** FactField name. */
            name: string;

            /** FactField number. */
            number: (number|null);

            /** FactField flag. */
            flag: (boolean|null);

            /** FactField word. */
            word: (string|null);

            /** FactField value. */
            value?: ("number"|"flag"|"word");

            /**
             * Encodes the specified FactField message. Does not implicitly {@link tidepet.v1.FactField.verify|verify} messages.
             * @param message FactField message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.FactField.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a FactField message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.FactField & tidepet.v1.FactField.$Shape} FactField
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.FactField & tidepet.v1.FactField.$Shape;
        }

        namespace FactField {

            /** Properties of a FactField. */
            interface $Properties {

                /** FactField name */
                name?: string;

                /** FactField number */
                number?: (number|null);

                /** FactField flag */
                flag?: (boolean|null);

                /** FactField word */
                word?: (string|null);

                /** FactField value */
                value?: ("number"|"flag"|"word");

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Narrowed shape of a FactField. */
            type $Shape = {
              name?: string;
              number?: number|null;
              flag?: boolean|null;
              word?: string|null;
              $unknowns?: Uint8Array[];
            } & (
              ({ value?: undefined; number?: null; flag?: null; word?: null }|{ value?: "number"; number: number; flag?: null; word?: null }|{ value?: "flag"; number?: null; flag: boolean; word?: null }|{ value?: "word"; number?: null; flag?: null; word: string })
            );
        }

        /** Timing enum. */
        enum Timing {

            /** TIMING_UNSPECIFIED value */
            TIMING_UNSPECIFIED = 0,

            /** TIMING_RECORDED value */
            TIMING_RECORDED = 1,

            /** TIMING_ARRIVAL value */
            TIMING_ARRIVAL = 2,

            /** TIMING_PARTIAL value */
            TIMING_PARTIAL = 3,

            /** TIMING_ORDER value */
            TIMING_ORDER = 4
        }

        /**
         * Properties of a Label.
         * @deprecated Use tidepet.v1.Label.$Properties instead.
         */
        interface ILabel extends tidepet.v1.Label.$Properties {
        }

        /** Represents a Label. */
        class Label {

            /**
             * Constructs a new Label.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Label.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Label name. */
            name: tidepet.v1.Text;

            /** Label value. */
            value: tidepet.v1.Text;

            /**
             * Encodes the specified Label message. Does not implicitly {@link tidepet.v1.Label.verify|verify} messages.
             * @param message Label message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Label.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Label message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Label & tidepet.v1.Label.$Shape} Label
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Label & tidepet.v1.Label.$Shape;
        }

        namespace Label {

            /** Properties of a Label. */
            interface $Properties {

                /** Label name */
                name?: tidepet.v1.Text.$Properties;

                /** Label value */
                value?: tidepet.v1.Text.$Properties;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Label. */
            type $Shape = {
              name?: tidepet.v1.Text.$Shape;
              value?: tidepet.v1.Text.$Shape;
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a PetIdentity.
         * @deprecated Use tidepet.v1.PetIdentity.$Properties instead.
         */
        interface IPetIdentity extends tidepet.v1.PetIdentity.$Properties {
        }

        /** Represents a PetIdentity. */
        class PetIdentity {

            /**
             * Constructs a new PetIdentity.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.PetIdentity.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** PetIdentity expressionVersion. */
            expressionVersion: number;

            /** PetIdentity wild. */
            wild: boolean;

            /** PetIdentity format. */
            format: tidepet.v1.Text;

            /** PetIdentity timing. */
            timing: tidepet.v1.Timing;

            /** PetIdentity startedAtEpochMs. */
            startedAtEpochMs: (number|null);

            /** PetIdentity labels. */
            labels: tidepet.v1.Label[];

            /**
             * Encodes the specified PetIdentity message. Does not implicitly {@link tidepet.v1.PetIdentity.verify|verify} messages.
             * @param message PetIdentity message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.PetIdentity.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a PetIdentity message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.PetIdentity & tidepet.v1.PetIdentity.$Shape} PetIdentity
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.PetIdentity & tidepet.v1.PetIdentity.$Shape;
        }

        namespace PetIdentity {

            /** Properties of a PetIdentity. */
            interface $Properties {

                /** PetIdentity expressionVersion */
                expressionVersion?: number;

                /** PetIdentity wild */
                wild?: boolean;

                /** PetIdentity format */
                format?: tidepet.v1.Text.$Properties;

                /** PetIdentity timing */
                timing?: tidepet.v1.Timing;

                /** PetIdentity startedAtEpochMs */
                startedAtEpochMs?: (number|null);

                /** PetIdentity labels */
                labels?: tidepet.v1.Label.$Properties[];

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a PetIdentity. */
            type $Shape = {
              expressionVersion?: number;
              wild?: boolean;
              format?: tidepet.v1.Text.$Shape;
              timing?: tidepet.v1.Timing;
              startedAtEpochMs?: number|null;
              labels?: tidepet.v1.Label.$Shape[];
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a Body.
         * @deprecated Use tidepet.v1.Body.$Properties instead.
         */
        interface IBody extends tidepet.v1.Body.$Properties {
        }

        /** Represents a Body. */
        class Body {

            /**
             * Constructs a new Body.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Body.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Body points. */
            points: number[];

            /**
             * Encodes the specified Body message. Does not implicitly {@link tidepet.v1.Body.verify|verify} messages.
             * @param message Body message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Body.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Body message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Body & tidepet.v1.Body.$Shape} Body
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Body & tidepet.v1.Body.$Shape;
        }

        namespace Body {

            /** Properties of a Body. */
            interface $Properties {

                /** Body points */
                points?: number[];

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Body. */
            type $Shape = tidepet.v1.Body.$Properties;
        }

        /**
         * Properties of an ImportedRecording.
         * @deprecated Use tidepet.v1.ImportedRecording.$Properties instead.
         */
        interface IImportedRecording extends tidepet.v1.ImportedRecording.$Properties {
        }

        /** Represents an ImportedRecording. */
        class ImportedRecording {

            /**
             * Constructs a new ImportedRecording.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.ImportedRecording.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** ImportedRecording body. */
            body: tidepet.v1.Body;

            /** ImportedRecording start. */
            start: tidepet.v1.RecordingCheckpoint;

            /** ImportedRecording playheadTick. */
            playheadTick: (number|null);

            /** ImportedRecording liveFromTick. */
            liveFromTick: (number|null);

            /**
             * Encodes the specified ImportedRecording message. Does not implicitly {@link tidepet.v1.ImportedRecording.verify|verify} messages.
             * @param message ImportedRecording message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.ImportedRecording.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an ImportedRecording message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.ImportedRecording & tidepet.v1.ImportedRecording.$Shape} ImportedRecording
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.ImportedRecording & tidepet.v1.ImportedRecording.$Shape;
        }

        namespace ImportedRecording {

            /** Properties of an ImportedRecording. */
            interface $Properties {

                /** ImportedRecording body */
                body?: tidepet.v1.Body.$Properties;

                /** ImportedRecording start */
                start?: tidepet.v1.RecordingCheckpoint.$Properties;

                /** ImportedRecording playheadTick */
                playheadTick?: (number|null);

                /** ImportedRecording liveFromTick */
                liveFromTick?: (number|null);

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an ImportedRecording. */
            type $Shape = {
              body?: tidepet.v1.Body.$Shape;
              start?: tidepet.v1.RecordingCheckpoint.$Shape;
              playheadTick?: number|null;
              liveFromTick?: number|null;
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a Birth.
         * @deprecated Use tidepet.v1.Birth.$Properties instead.
         */
        interface IBirth extends tidepet.v1.Birth.$Properties {
        }

        /** Represents a Birth. */
        class Birth {

            /**
             * Constructs a new Birth.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Birth.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Birth pet. */
            pet: tidepet.v1.PetIdentity;

            /** Birth imported. */
            imported: tidepet.v1.ImportedRecording;

            /**
             * Encodes the specified Birth message. Does not implicitly {@link tidepet.v1.Birth.verify|verify} messages.
             * @param message Birth message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Birth.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Birth message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Birth & tidepet.v1.Birth.$Shape} Birth
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Birth & tidepet.v1.Birth.$Shape;
        }

        namespace Birth {

            /** Properties of a Birth. */
            interface $Properties {

                /** Birth pet */
                pet?: tidepet.v1.PetIdentity.$Properties;

                /** Birth imported */
                imported?: tidepet.v1.ImportedRecording.$Properties;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Birth. */
            type $Shape = {
              pet?: tidepet.v1.PetIdentity.$Shape;
              imported?: tidepet.v1.ImportedRecording.$Shape;
              $unknowns?: Uint8Array[];
            };
        }

        /** Outcome enum. */
        enum Outcome {

            /** OUTCOME_UNSPECIFIED value */
            OUTCOME_UNSPECIFIED = 0,

            /** OUTCOME_OK value */
            OUTCOME_OK = 1,

            /** OUTCOME_FAILED value */
            OUTCOME_FAILED = 2,

            /** OUTCOME_DECLINED value */
            OUTCOME_DECLINED = 3,

            /** OUTCOME_UNKNOWN value */
            OUTCOME_UNKNOWN = 4
        }

        /** Activity enum. */
        enum Activity {

            /** ACTIVITY_UNSPECIFIED value */
            ACTIVITY_UNSPECIFIED = 0,

            /** ACTIVITY_READ value */
            ACTIVITY_READ = 1,

            /** ACTIVITY_SEARCH value */
            ACTIVITY_SEARCH = 2,

            /** ACTIVITY_EDIT value */
            ACTIVITY_EDIT = 3,

            /** ACTIVITY_TEST value */
            ACTIVITY_TEST = 4,

            /** ACTIVITY_LINT value */
            ACTIVITY_LINT = 5,

            /** ACTIVITY_BUILD value */
            ACTIVITY_BUILD = 6,

            /** ACTIVITY_INSTALL value */
            ACTIVITY_INSTALL = 7,

            /** ACTIVITY_GIT value */
            ACTIVITY_GIT = 8,

            /** ACTIVITY_WEB value */
            ACTIVITY_WEB = 9,

            /** ACTIVITY_AGENT value */
            ACTIVITY_AGENT = 10,

            /** ACTIVITY_OTHER value */
            ACTIVITY_OTHER = 11
        }

        /** Verdict enum. */
        enum Verdict {

            /** VERDICT_UNSPECIFIED value */
            VERDICT_UNSPECIFIED = 0,

            /** VERDICT_PASSED value */
            VERDICT_PASSED = 1,

            /** VERDICT_FAILED value */
            VERDICT_FAILED = 2,

            /** VERDICT_UNKNOWN value */
            VERDICT_UNKNOWN = 3
        }

        /**
         * Properties of an Activities.
         * @deprecated Use tidepet.v1.Activities.$Properties instead.
         */
        interface IActivities extends tidepet.v1.Activities.$Properties {
        }

        /** Represents an Activities. */
        class Activities {

            /**
             * Constructs a new Activities.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Activities.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Activities names. */
            names: tidepet.v1.Activity[];

            /**
             * Encodes the specified Activities message. Does not implicitly {@link tidepet.v1.Activities.verify|verify} messages.
             * @param message Activities message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Activities.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an Activities message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Activities & tidepet.v1.Activities.$Shape} Activities
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Activities & tidepet.v1.Activities.$Shape;
        }

        namespace Activities {

            /** Properties of an Activities. */
            interface $Properties {

                /** Activities names */
                names?: tidepet.v1.Activity[];

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an Activities. */
            type $Shape = tidepet.v1.Activities.$Properties;
        }

        /**
         * Properties of a Verdicts.
         * @deprecated Use tidepet.v1.Verdicts.$Properties instead.
         */
        interface IVerdicts extends tidepet.v1.Verdicts.$Properties {
        }

        /** Represents a Verdicts. */
        class Verdicts {

            /**
             * Constructs a new Verdicts.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Verdicts.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Verdicts test. */
            test: tidepet.v1.Verdict;

            /** Verdicts lint. */
            lint: tidepet.v1.Verdict;

            /** Verdicts build. */
            build: tidepet.v1.Verdict;

            /** Verdicts edit. */
            edit: tidepet.v1.Verdict;

            /**
             * Encodes the specified Verdicts message. Does not implicitly {@link tidepet.v1.Verdicts.verify|verify} messages.
             * @param message Verdicts message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Verdicts.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Verdicts message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Verdicts & tidepet.v1.Verdicts.$Shape} Verdicts
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Verdicts & tidepet.v1.Verdicts.$Shape;
        }

        namespace Verdicts {

            /** Properties of a Verdicts. */
            interface $Properties {

                /** Verdicts test */
                test?: tidepet.v1.Verdict;

                /** Verdicts lint */
                lint?: tidepet.v1.Verdict;

                /** Verdicts build */
                build?: tidepet.v1.Verdict;

                /** Verdicts edit */
                edit?: tidepet.v1.Verdict;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Verdicts. */
            type $Shape = tidepet.v1.Verdicts.$Properties;
        }

        /**
         * Properties of a Span.
         * @deprecated Use tidepet.v1.Span.$Properties instead.
         */
        interface ISpan extends tidepet.v1.Span.$Properties {
        }

        /** Represents a Span. */
        class Span {

            /**
             * Constructs a new Span.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Span.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Span id. */
            id: Uint8Array;

            /** Span startMs. */
            startMs: number;

            /** Span nameHash. */
            nameHash: Uint8Array;

            /** Span channel. */
            channel: tidepet.v1.Channel;

            /** Span isToolCall. */
            isToolCall: boolean;

            /** Span label. */
            label: tidepet.v1.Text;

            /** Span isWaiting. */
            isWaiting: boolean;

            /** Span isContinuation. */
            isContinuation: boolean;

            /** Span isContainer. */
            isContainer: boolean;

            /** Span agentId. */
            agentId: Uint8Array;

            /** Span outcome. */
            outcome: tidepet.v1.Outcome;

            /** Span endMs. */
            endMs: (number|null);

            /** Span failedAtMs. */
            failedAtMs: (number|null);

            /** Span activities. */
            activities: tidepet.v1.Activities;

            /** Span verdicts. */
            verdicts: tidepet.v1.Verdicts;

            /**
             * Encodes the specified Span message. Does not implicitly {@link tidepet.v1.Span.verify|verify} messages.
             * @param message Span message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Span.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Span message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Span & tidepet.v1.Span.$Shape} Span
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Span & tidepet.v1.Span.$Shape;
        }

        namespace Span {

            /** Properties of a Span. */
            interface $Properties {

                /** Span id */
                id?: Uint8Array;

                /** Span startMs */
                startMs?: number;

                /** Span nameHash */
                nameHash?: Uint8Array;

                /** Span channel */
                channel?: tidepet.v1.Channel;

                /** Span isToolCall */
                isToolCall?: boolean;

                /** Span label */
                label?: tidepet.v1.Text.$Properties;

                /** Span isWaiting */
                isWaiting?: boolean;

                /** Span isContinuation */
                isContinuation?: boolean;

                /** Span isContainer */
                isContainer?: boolean;

                /** Span agentId */
                agentId?: Uint8Array;

                /** Span outcome */
                outcome?: tidepet.v1.Outcome;

                /** Span endMs */
                endMs?: (number|null);

                /** Span failedAtMs */
                failedAtMs?: (number|null);

                /** Span activities */
                activities?: tidepet.v1.Activities.$Properties;

                /** Span verdicts */
                verdicts?: tidepet.v1.Verdicts.$Properties;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Span. */
            type $Shape = {
              id?: Uint8Array;
              startMs?: number;
              nameHash?: Uint8Array;
              channel?: tidepet.v1.Channel;
              isToolCall?: boolean;
              label?: tidepet.v1.Text.$Shape;
              isWaiting?: boolean;
              isContinuation?: boolean;
              isContainer?: boolean;
              agentId?: Uint8Array;
              outcome?: tidepet.v1.Outcome;
              endMs?: number|null;
              failedAtMs?: number|null;
              activities?: tidepet.v1.Activities.$Shape;
              verdicts?: tidepet.v1.Verdicts.$Shape;
              $unknowns?: Uint8Array[];
            };
        }

        /**
         * Properties of a Gap.
         * @deprecated Use tidepet.v1.Gap.$Properties instead.
         */
        interface IGap extends tidepet.v1.Gap.$Properties {
        }

        /** Represents a Gap. */
        class Gap {

            /**
             * Constructs a new Gap.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Gap.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Gap sequence. */
            sequence: number;

            /** Gap count. */
            count: number;

            /**
             * Encodes the specified Gap message. Does not implicitly {@link tidepet.v1.Gap.verify|verify} messages.
             * @param message Gap message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Gap.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Gap message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Gap & tidepet.v1.Gap.$Shape} Gap
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Gap & tidepet.v1.Gap.$Shape;
        }

        namespace Gap {

            /** Properties of a Gap. */
            interface $Properties {

                /** Gap sequence */
                sequence?: number;

                /** Gap count */
                count?: number;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Gap. */
            type $Shape = tidepet.v1.Gap.$Properties;
        }

        /**
         * Properties of a Touch.
         * @deprecated Use tidepet.v1.Touch.$Properties instead.
         */
        interface ITouch extends tidepet.v1.Touch.$Properties {
        }

        /** Represents a Touch. */
        class Touch {

            /**
             * Constructs a new Touch.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Touch.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Touch tick. */
            tick: number;

            /** Touch touch. */
            touch: tidepet.v1.Interaction;

            /**
             * Encodes the specified Touch message. Does not implicitly {@link tidepet.v1.Touch.verify|verify} messages.
             * @param message Touch message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Touch.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Touch message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Touch & tidepet.v1.Touch.$Shape} Touch
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Touch & tidepet.v1.Touch.$Shape;
        }

        namespace Touch {

            /** Properties of a Touch. */
            interface $Properties {

                /** Touch tick */
                tick?: number;

                /** Touch touch */
                touch?: tidepet.v1.Interaction.$Properties;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Touch. */
            type $Shape = tidepet.v1.Touch.$Properties;
        }

        /**
         * Properties of a Resume.
         * @deprecated Use tidepet.v1.Resume.$Properties instead.
         */
        interface IResume extends tidepet.v1.Resume.$Properties {
        }

        /** Represents a Resume. */
        class Resume {

            /**
             * Constructs a new Resume.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.Resume.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** Resume tick. */
            tick: number;

            /**
             * Encodes the specified Resume message. Does not implicitly {@link tidepet.v1.Resume.verify|verify} messages.
             * @param message Resume message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.Resume.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a Resume message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.Resume & tidepet.v1.Resume.$Shape} Resume
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.Resume & tidepet.v1.Resume.$Shape;
        }

        namespace Resume {

            /** Properties of a Resume. */
            interface $Properties {

                /** Resume tick */
                tick?: number;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a Resume. */
            type $Shape = tidepet.v1.Resume.$Properties;
        }

        /**
         * Properties of an End.
         * @deprecated Use tidepet.v1.End.$Properties instead.
         */
        interface IEnd extends tidepet.v1.End.$Properties {
        }

        /** Represents an End. */
        class End {

            /**
             * Constructs a new End.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.End.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** End tick. */
            tick: number;

            /** End durationMs. */
            durationMs: number;

            /**
             * Encodes the specified End message. Does not implicitly {@link tidepet.v1.End.verify|verify} messages.
             * @param message End message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.End.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes an End message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.End & tidepet.v1.End.$Shape} End
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.End & tidepet.v1.End.$Shape;
        }

        namespace End {

            /** Properties of an End. */
            interface $Properties {

                /** End tick */
                tick?: number;

                /** End durationMs */
                durationMs?: number;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of an End. */
            type $Shape = tidepet.v1.End.$Properties;
        }

        /**
         * Properties of a LogCheckpoint.
         * @deprecated Use tidepet.v1.LogCheckpoint.$Properties instead.
         */
        interface ILogCheckpoint extends tidepet.v1.LogCheckpoint.$Properties {
        }

        /** Represents a LogCheckpoint. */
        class LogCheckpoint {

            /**
             * Constructs a new LogCheckpoint.
             * @param [properties] Properties to set
             */
            constructor(properties?: tidepet.v1.LogCheckpoint.$Properties);

            /** Unknown fields preserved while decoding when enabled */
            $unknowns?: Uint8Array[];

            /** LogCheckpoint eventCount. */
            eventCount: number;

            /** LogCheckpoint pet. */
            pet: tidepet.v1.PetIdentity;

            /** LogCheckpoint world. */
            world: tidepet.v1.World;

            /** LogCheckpoint score. */
            score: tidepet.v1.Score;

            /** LogCheckpoint liveFromTick. */
            liveFromTick: (number|null);

            /** LogCheckpoint bucket. */
            bucket: tidepet.v1.Bucket;

            /** LogCheckpoint historyHash. */
            historyHash: Uint8Array;

            /**
             * Encodes the specified LogCheckpoint message. Does not implicitly {@link tidepet.v1.LogCheckpoint.verify|verify} messages.
             * @param message LogCheckpoint message or plain object to encode
             * @param [writer] Writer to encode to
             * @returns Writer
             */
            static encode(message: tidepet.v1.LogCheckpoint.$Properties, writer?: $protobuf.Writer): $protobuf.Writer;

            /**
             * Decodes a LogCheckpoint message from the specified reader or buffer.
             * @param reader Reader or buffer to decode from
             * @param [length] Message length if known beforehand
             * @returns {tidepet.v1.LogCheckpoint & tidepet.v1.LogCheckpoint.$Shape} LogCheckpoint
             * @throws {Error} If the payload is not a reader or valid buffer
             * @throws {$protobuf.util.ProtocolError} If required fields are missing
             */
            static decode(reader: ($protobuf.Reader|Uint8Array), length?: number): tidepet.v1.LogCheckpoint & tidepet.v1.LogCheckpoint.$Shape;
        }

        namespace LogCheckpoint {

            /** Properties of a LogCheckpoint. */
            interface $Properties {

                /** LogCheckpoint eventCount */
                eventCount?: number;

                /** LogCheckpoint pet */
                pet?: tidepet.v1.PetIdentity.$Properties;

                /** LogCheckpoint world */
                world?: tidepet.v1.World.$Properties;

                /** LogCheckpoint score */
                score?: tidepet.v1.Score.$Properties;

                /** LogCheckpoint liveFromTick */
                liveFromTick?: (number|null);

                /** LogCheckpoint bucket */
                bucket?: tidepet.v1.Bucket.$Properties;

                /** LogCheckpoint historyHash */
                historyHash?: Uint8Array;

                /** Unknown fields preserved while decoding when enabled */
                $unknowns?: Uint8Array[];
            }

            /** Shape of a LogCheckpoint. */
            type $Shape = {
              eventCount?: number;
              pet?: tidepet.v1.PetIdentity.$Shape;
              world?: tidepet.v1.World.$Shape;
              score?: tidepet.v1.Score.$Shape;
              liveFromTick?: number|null;
              bucket?: tidepet.v1.Bucket.$Shape;
              historyHash?: Uint8Array;
              $unknowns?: Uint8Array[];
            };
        }
    }
}
