export async function cpuOf(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Each one's median. They take turns, so that a busy machine slows them alike. */
export async function mediansOf(works, rounds) {
  const times = works.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [i, work] of works.entries()) times[i].push(await cpuOf(() => work(round)));
  return times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
}
