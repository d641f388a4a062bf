// A command is a table of its help and its options, which Commander then parses.
import { isWholeBetween } from '@robotwar/core/internal/model';
import { withCommas } from '@robotwar/core/internal/support';
import { Argument, InvalidArgumentError, Option, type Command } from 'commander';

interface Parameter {
  readonly help: string;
  readonly choices?: readonly string[];
  /** The rest is for options only. */
  parse?(text: string, earlier: never): unknown;
  readonly default?: unknown;
  readonly conflicts?: string[];
  readonly isRequired?: boolean;
}

/** By their syntax, such as `<file>` or `--seed <n>`. A text is the help. */
export type ParameterTable = Readonly<Record<string, string | Parameter>>;

export interface CommandDefinition {
  readonly description: string;
  readonly arguments?: ParameterTable;
  readonly options?: ParameterTable;
  /** What follows `robotwar`, and what that does. */
  readonly examples: Readonly<Record<string, string>>;
  readonly commands?: Readonly<Record<string, CommandDefinition>>;
  /** Gets each argument, then the options. */
  action?(...given: never[]): Promise<unknown>;
}

function entriesOf(parameters: ParameterTable = {}): [string, Parameter][] {
  return Object.entries(parameters).map(([syntax, each]) => [
    syntax,
    typeof each === 'string' ? { help: each } : each,
  ]);
}

export function define(command: Command, definition: CommandDefinition): void {
  const { description, examples, commands = {}, action } = definition;
  for (const [syntax, { help, choices }] of entriesOf(definition.arguments)) {
    const argument = new Argument(syntax, help);
    command.addArgument(choices ? argument.choices(choices) : argument);
  }
  for (const [syntax, each] of entriesOf(definition.options)) {
    const option = new Option(syntax, each.help)
      .default(each.default)
      .conflicts(each.conflicts ?? []);
    if (each.choices) option.choices(each.choices);
    if (each.parse) option.argParser(each.parse as () => unknown);
    command.addOption(option.makeOptionMandatory(each.isRequired ?? false));
  }
  const shown = Object.entries(examples).map(
    ([words, purpose]) => `  ${`robotwar ${words}`.trim()}\n      ${purpose}`,
  );
  command.description(description).addHelpText('after', `\nExamples:\n${shown.join('\n')}`);
  if (action) command.action(async (...given) => void (await action(...(given as never[]))));
  for (const [name, each] of Object.entries(commands)) define(command.command(name), each);
}

/** A parser for an option's value. */
export function wholeBetween(least: number, most: number): (text: string) => number {
  return (text) => {
    const value = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text) ? Number(text.replace(/\D/g, '')) : NaN;
    if (isWholeBetween(value, least, most)) return value;
    const range = `${withCommas(least)} to ${withCommas(most)}`;
    throw new InvalidArgumentError(`Give a whole number from ${range}.`);
  };
}

/** The parser of an option that may be repeated. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
