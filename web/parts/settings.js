// Comparing and dividing a demo's settings.

/** @type {(state: Record<string, any>, names: string[]) => Record<string, any>} */
export const pick = (state, names) => Object.fromEntries(names.map((name) => [name, state[name]]));

/** @type {(state: Record<string, any>, base: Record<string, any>) => Record<string, any>} */
export const difference = (state, base) =>
  Object.fromEntries(
    Object.entries(state).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(base[key]),
    ),
  );
