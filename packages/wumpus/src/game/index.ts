// The topic's entry for the project's other packages and apps. It may change in any release.
export { actionForKey, actionsForKeys, isAction, keysOf, MENU_ACTIONS, SENSES } from './actions.ts';
export { isValidSide, SIZE_LIMITS } from './geometry.ts';
export * from './messages.ts';
export { cellName, RULES_NAMES } from './rules.ts';
