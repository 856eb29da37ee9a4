import * as v from 'valibot';

/** A caller in plain JavaScript could pass a language tag, or a partial locale, by mistake. */
export function localeShape() {
  const part = v.object({});
  const isTag = (tag: string) => /^[a-z]{2,3}(-[a-z\d]{2,8})*$/i.test(tag);
  return v.object({
    tag: v.pipe(v.string(), v.check(isTag, 'must be a BCP 47 tag, such as "es-MX"')),
    common: part,
    errors: part,
    problems: part,
    starter: part,
    quiz: part,
    classic: part,
    extensions: part,
    board: part,
  });
}
