// How often --until-decided tells two equal robots apart. The baseline looks as often, but with the
// usual interval, which is only made for one look.
import {
  isDecided,
  PAIRS_A_LOOK,
  tournamentExperiment,
} from '../packages/core/dist/contests/index.js';
import { RoboCop } from '../packages/core/dist/index.js';

const SEEDS = 400;
const MOST_PAIRS = 500;

/** As good as RoboCop. One spare random number keeps a pair's games from mirroring each other. */
class Twin extends RoboCop {
  override onLook(): void {
    this.random.float();
    super.onLook();
  }
}
class Plain extends RoboCop {}

const toldApart = { sequential: 0, usual: 0 };
for (let seed = 1; seed <= SEEDS; seed++) {
  const experiment = tournamentExperiment(['Twin', 'Plain'], { seed });
  const [play, tally] = [experiment.player({ Twin, Plain }), experiment.empty()];
  let [sequential, usual] = [false, false];
  for (let pairs = 1; pairs <= MOST_PAIRS; pairs++) {
    play(pairs - 1, tally);
    if (pairs % PAIRS_A_LOOK !== 0) continue;
    sequential ||= isDecided(tally.pairings[0]!.scores);
    usual ||= experiment.summarize(tally).comparison!.verdict !== 'too-close';
  }
  toldApart.sequential += Number(sequential);
  toldApart.usual += Number(usual);
}
console.log(`Of ${SEEDS} seeds, equal robots were told apart in:`, toldApart);
