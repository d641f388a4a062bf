/** A screen listens here, to let Ctrl-C through while users' code keeps it from reading keys. */
export const slowCalls: { onSlow?: () => void } = {};
