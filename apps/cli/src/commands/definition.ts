// A command is a table of its help and its options, which Commander then parses.
import { Argument, Option, type Command } from 'commander';
import { SHARED_OPTIONS, type OptionDefinition, type OptionTable } from './options.ts';

/** `--seed <n>` is called `seed`. */
type NameOf<Syntax> = Syntax extends `--${infer Rest}`
  ? Rest extends `${infer Name} ${string}`
    ? Name
    : Rest
  : never;

export interface CommandDefinition {
  readonly description: string;
  /** An argument has only its help, and perhaps choices. */
  readonly arguments?: OptionTable;
  readonly options?: OptionTable;
  readonly shared?: readonly NameOf<keyof typeof SHARED_OPTIONS>[];
  /** What follows `robotwar`, and what that does. */
  readonly examples: Readonly<Record<string, string>>;
  readonly commands?: Readonly<Record<string, CommandDefinition>>;
  /** Gets each argument, then the options. */
  action?(...given: never[]): Promise<unknown>;
}

const inFull = (each: OptionTable[string]): OptionDefinition =>
  typeof each === 'string' ? { help: each } : each;

function optionOf([syntax, definition]: [string, OptionTable[string]]): Option {
  const { help, choices, parse, default: initial, conflicts = [], isRequired } = inFull(definition);
  const option = new Option(syntax, help).default(initial).conflicts(conflicts);
  if (choices) option.choices(choices);
  if (parse) option.argParser(parse as () => unknown);
  return option.makeOptionMandatory(isRequired ?? false);
}

export function define(command: Command, definition: CommandDefinition): void {
  const { description, options = {}, shared, examples, commands = {}, action } = definition;
  for (const [syntax, each] of Object.entries(definition.arguments ?? {})) {
    const { help, choices } = inFull(each);
    const argument = new Argument(syntax, help);
    command.addArgument(choices ? argument.choices(choices) : argument);
  }
  for (const option of Object.entries(options).map(optionOf)) command.addOption(option);
  for (const option of Object.entries(SHARED_OPTIONS).map(optionOf))
    if (shared?.some((name) => name === option.name())) command.addOption(option);
  const shown = Object.entries(examples).map(
    ([words, purpose]) => `  ${`robotwar ${words}`.trim()}\n      ${purpose}`,
  );
  command.description(description).addHelpText('after', `\nExamples:\n${shown.join('\n')}`);
  if (action) command.action(async (...given) => void (await action(...(given as never[]))));
  for (const [name, each] of Object.entries(commands)) define(command.command(name), each);
}
