import { DEFAULT_SAMPLE_RATE_HZ as RATE } from '../mixer.js';
function command(program, args) {
    return { program, args: args.split(' ') };
}
const FFPLAY_ARGS = '-nodisp -autoexit -loglevel quiet -probesize 32 -analyzeduration 0 ' +
    `-f s16le -sample_rate ${RATE}`;
/** Each plays 16-bit stereo from its standard input. Those with the least delay come first. */
export const PLAYERS = [
    command('paplay', `--raw --format=s16le --rate=${RATE} --channels=2 --latency-msec=80`),
    command('aplay', `-q -t raw -f S16_LE -r ${RATE} -c 2 --buffer-time=100000`),
    command('sox', `-q --buffer 4096 -t raw -e signed -b 16 -L -r ${RATE} -c 2 - -d`),
    command('ffplay', `${FFPLAY_ARGS} -ch_layout stereo -i pipe:0`),
    // Before FFmpeg 5.1 the option had another name.
    command('ffplay', `${FFPLAY_ARGS} -channels 2 -i pipe:0`),
];
