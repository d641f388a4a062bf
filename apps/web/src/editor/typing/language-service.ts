// TypeScript's own language service, over one file and our packages' types.
import type { Diagnostic } from '@robotwar/core';
import ts from 'typescript';

const FILE = '/code.ts';
const CONSOLE =
  'declare const console: Record<"log" | "info" | "debug" | "warn" | "error", (...values: unknown[]) => void>;';

const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  lib: ['lib.es2023.d.ts'],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  paths: { '@robotwar/*': ['/@robotwar/*/index.d.ts'] },
  types: [],
  strict: true,
  // Plain JavaScript is welcome.
  noImplicitAny: false,
  skipLibCheck: true,
  noEmit: true,
};

export interface Explanation {
  readonly code: string;
  readonly documentation: string;
  /** Where in `code` the argument at the cursor is declared. */
  readonly active?: readonly [from: number, to: number];
}

const plain = ts.displayPartsToString;

function explained(about: Pick<ts.QuickInfo, 'displayParts' | 'documentation'> = {}): Explanation {
  return { code: plain(about.displayParts), documentation: plain(about.documentation) };
}

/** Every question brings the text that it is about, so no answer is about another. */
export class LanguageService {
  readonly #service: ts.LanguageService;
  #text = '';
  #version = 0;

  /** `declarations` are by their paths: `/lib.NAME.d.ts` and `/@robotwar/PACKAGE/NAME.d.ts`. */
  constructor(declarations: Readonly<Record<string, string>>) {
    const read = (path: string): string | undefined =>
      path === FILE ? this.#text : path === '/console.d.ts' ? CONSOLE : declarations[path];
    this.#service = ts.createLanguageService({
      getCompilationSettings: () => OPTIONS,
      getCurrentDirectory: () => '/',
      getDefaultLibFileName: () => '/lib.d.ts',
      getScriptFileNames: () => [FILE, '/console.d.ts'],
      getScriptVersion: (path) => String(path === FILE ? this.#version : 0),
      getScriptSnapshot: (path) =>
        read(path) === undefined ? undefined : ts.ScriptSnapshot.fromString(read(path)!),
      fileExists: (path) => read(path) !== undefined,
      readFile: read,
    });
  }

  /** As warnings, since the code runs all the same. The sandbox reports syntax errors itself. */
  problems(text: string): Diagnostic[] {
    const service = this.#about(text);
    if (service.getSyntacticDiagnostics(FILE).length > 0) return [];
    return service.getSemanticDiagnostics(FILE).map(({ file, start = 0, length, messageText }) => {
      const { line, character } = file!.getLineAndCharacterOfPosition(start);
      const message = ts.flattenDiagnosticMessageText(messageText, ' ').replace(/\s+/g, ' ');
      return { severity: 'warning', message, line: line + 1, column: character + 1, length };
    });
  }

  suggestions(text: string, at: number): ts.CompletionEntry[] {
    const { entries = [] } = this.#about(text).getCompletionsAtPosition(FILE, at, {}) ?? {};
    return entries.filter(({ kind }) => kind !== ts.ScriptElementKind.warning);
  }

  explainSuggestion(text: string, at: number, name: string): Explanation {
    return explained(
      this.#about(text).getCompletionEntryDetails(FILE, at, name, {}, undefined, {}, undefined),
    );
  }

  explain(text: string, at: number): (Explanation & ts.TextSpan) | undefined {
    const info = this.#about(text).getQuickInfoAtPosition(FILE, at);
    return info && { ...info.textSpan, ...explained(info) };
  }

  signature(text: string, at: number): Explanation | undefined {
    const help = this.#about(text).getSignatureHelpItems(FILE, at, {});
    const item = help?.items[help.selectedItemIndex];
    if (!help || !item) return undefined;
    const [start, comma] = [plain(item.prefixDisplayParts), plain(item.separatorDisplayParts)];
    const parameters = item.parameters.map(({ displayParts }) => plain(displayParts));
    const index = Math.min(help.argumentIndex, item.isVariadic ? parameters.length - 1 : Infinity);
    const from = start.length + [...parameters.slice(0, index), ''].join(comma).length;
    return {
      code: start + parameters.join(comma) + plain(item.suffixDisplayParts),
      documentation: plain(item.documentation),
      active: [from, from + (parameters[index]?.length ?? 0)],
    };
  }

  #about(text: string): ts.LanguageService {
    if (text !== this.#text) this.#version++;
    this.#text = text;
    return this.#service;
  }
}
