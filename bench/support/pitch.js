const RATE = 24_000;
const WINDOW = 960;
const [SHORTEST, LONGEST] = [RATE / 600, Math.ceil(RATE / 55)];

/** The period of one window, by YIN's normalised difference. Nothing, where it is not voiced. */
function periodAt(samples, start) {
  let [sum, previous] = [0, 1];
  for (let lag = 1; lag <= LONGEST; lag++) {
    let difference = 0;
    for (let i = start; i < start + WINDOW; i++) difference += (samples[i] - samples[i + lag]) ** 2;
    sum += difference;
    const normalised = (difference * lag) / sum;
    if (lag > SHORTEST && previous < 0.25 && normalised > previous) return lag - 1;
    previous = normalised;
  }
  return undefined;
}

/** The median pitch, in hertz, of levelled speech at 24 kHz. */
export function pitchOf(samples) {
  const periods = [];
  for (let start = 0; start + WINDOW + LONGEST < samples.length; start += WINDOW) {
    const isLoud = samples.subarray(start, start + WINDOW).some((sample) => Math.abs(sample) > 0.05);
    if (isLoud) periods.push(periodAt(samples, start));
  }
  const voiced = periods.filter(Boolean).sort((a, b) => a - b);
  return RATE / voiced[voiced.length >> 1];
}
