import * as v from 'valibot';

/** Plain JavaScript could give a tag, or a part of a locale, for a whole one. */
export function localeShape() {
  const part = v.object({});
  const isTag = (tag: string) => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag);
  return v.object({
    tag: v.pipe(v.string(), v.check(isTag, 'must be a BCP 47 tag, such as "es-MX"')),
    common: part,
    errors: part,
    complaints: part,
    starter: part,
    quiz: part,
    classic: part,
    extensions: part,
    board: part,
  });
}
