// The topic's entry for the project's other packages and apps. It may change in any release.
export * from './class-page.ts';
export * from './html.ts';
export * from './pictures.ts';
export * from './player.ts';
export * from './score-plot.ts';
export * from './student-page.ts';
