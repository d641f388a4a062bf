// Compares each package's public API with its checked-in report. With --update it rewrites them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, ExtractorConfig, type IConfigFile } from '@microsoft/api-extractor';
import { PACKAGES, ROOT, scratchFolder } from './support.ts';

function reportOf(name: string): string {
  const projectFolder = join(ROOT, 'packages', name);
  const entry = join(projectFolder, 'dist/index.d.ts');
  const reportFolder = scratchFolder();
  const compilerOptions = {
    strict: true,
    types: ['node'],
    typeRoots: [join(ROOT, 'node_modules/@types')],
    skipLibCheck: true,
    lib: ['ES2023'],
    module: 'ESNext',
    moduleResolution: 'Bundler',
  };
  const configObject = {
    projectFolder,
    mainEntryPointFilePath: entry,
    compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
    apiReport: {
      enabled: true,
      reportFolder,
      reportTempFolder: scratchFolder(),
      includeForgottenExports: true,
    },
    newlineKind: 'lf',
    messages: { extractorMessageReporting: { default: { logLevel: 'none' } } },
  } as IConfigFile;
  const config = ExtractorConfig.prepare({
    configObject,
    configObjectFullPath: undefined,
    packageJsonFullPath: join(projectFolder, 'package.json'),
  });
  Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => (message.handled = true),
  });
  // Whether a member has a comment is no part of the promise.
  return readFileSync(join(reportFolder, `${name}.api.md`), 'utf8').replace(
    /^ *\/\/ (@public.*|\(undocumented\))\n/gm,
    '',
  );
}

for (const name of PACKAGES) {
  const path = join(ROOT, 'packages', name, `${name}.api.md`);
  const report = reportOf(name);
  if (process.argv.includes('--update')) writeFileSync(path, report);
  const promised = readFileSync(path, 'utf8');
  const only = (text: string, other: string): string[] =>
    text.split('\n').filter((line) => !other.split('\n').includes(line));
  const problems = [
    ...(report === promised
      ? []
      : [
          'It differs from its report. Nothing may be removed or changed; for an addition, run: npm run api',
        ]),
    ...only(promised, report).map((line) => `- ${line}`),
    ...only(report, promised).map((line) => `+ ${line}`),
    ...(/\bany\b/.test(report.slice(report.indexOf('```'))) ? ['It mentions the type any.'] : []),
  ];
  console.log(
    [
      `${problems.length === 0 ? 'ok' : 'FAILED'} the public API of @robotwar/${name}`,
      ...problems,
    ].join('\n'),
  );
  if (problems.length > 0) process.exitCode = 1;
}
