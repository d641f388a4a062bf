import { describe, expect, it } from 'vitest';
import { Battle, parseScenario, readReplay, replayLines, resultOf, RoboCop } from '../index.ts';

class Mine extends RoboCop {
  onLook() {
    this.say('line one\nline two');
    super.onLook();
  }
}
const types = { Mine };
const scenario = parseScenario('M by N: 5 5\nsteps: 9\nMine A random\nTerminator B random', {
  types,
});
const battle = () => new Battle(scenario, { seed: 4, lives: 4, types });
const lines = [...replayLines(battle())];
const text = lines.join('');
const events = [...battle().events()];

describe('a replay', () => {
  it('starts with its format, version, scenario, seed and rules', () => {
    expect(JSON.parse(lines[0]!)).toMatchObject({
      format: 'robotwar-replay',
      version: 1,
      scenario,
      seed: 4,
      rules: { lives: 4 },
    });
  });

  it.each([
    ['as written', text],
    ['with CRLF and blank lines', text.replaceAll('\n', '\r\n\r\n')],
    ['as UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['without its last newline', text.trim()],
  ])("opens %s, without the robots' code", (_, source) => {
    const replay = readReplay(source);
    expect([...replay.events()]).toEqual(events);
    expect(replay.warnings).toEqual([]);
    expect(replay.header).toEqual(battle().header);
  });

  it('gives the result of its battle', () => {
    expect(resultOf(readReplay(text))).toEqual(battle().run());
    expect(resultOf(readReplay(lines[0]!)).reason).toBe('cut-off');
  });

  it('is not written from a battle that has begun', () => {
    const [begun, over] = [battle(), battle()];
    begun.playTurn();
    over.run();
    for (const each of [begun, over]) expect(() => [...replayLines(each)]).toThrow('already read');
  });

  it('opens up to its last whole line wherever it is cut off, with a warning', () => {
    for (let length = lines[0]!.length; length < text.length - 1; length += 7) {
      const replay = readReplay(text.slice(0, length));
      const whole = text.slice(0, length + 1).split('\n').length - 1;
      expect([...replay.events()]).toEqual(events.slice(0, whole - 1));
      expect(replay.warnings).toMatchObject([
        { line: whole, message: expect.stringContaining('cut off') },
      ]);
    }
  });

  it.each([
    [
      text.replace('"version":1', '"version":4'),
      'r.jsonl:1: error: this is robotwar-replay version 4, which is newer',
    ],
    [text.slice(0, 50), 'r.jsonl:1: error: this is not a replay'],
    [text.replace('"width":5', '"width":500000'), 'r.jsonl:1: error: the header is damaged'],
    [
      lines.with(4, 'garbage\n').join(''),
      'r.jsonl:5: error: this event is damaged: it is not JSON',
    ],
    [
      lines.with(4, '{"type":"move","robot":7,"x":0,"y":0}\n').join(''),
      'r.jsonl:5: error: this event is damaged: its robot',
    ],
    [lines.with(4, 'null\n').join(''), 'its type'],
    [text + lines[3], "after the battle's end"],
  ])('is refused when damaged or newer (%#)', (source, message) => {
    expect(() => [...readReplay(source, { file: 'r.jsonl' }).events()]).toThrow(message);
  });
});
