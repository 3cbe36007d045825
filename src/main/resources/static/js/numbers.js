/** Exact arithmetic on what is typed in a cell: whole numbers, decimals, fractions and mixed numbers. */

/** @typedef {{top: bigint, bottom: bigint}} Fraction in lowest terms, with a positive bottom */

/**
 * @param {bigint} top
 * @param {bigint} bottom
 * @returns {Fraction}
 */
function reduced(top, bottom) {
  let [a, b] = [top < 0n ? -top : top, bottom];
  while (b) {
    [a, b] = [b, a % b];
  }
  return { top: top / a, bottom: bottom / a };
}

/**
 * @param {string} text
 * @returns {Fraction | null} null if it is not a number
 */
export function parse(text) {
  const plain = text
    .replace(/[¼-¾⅐-⅞]/, " $&")
    .normalize("NFKC")
    .replace(/[−\p{Pd}]/u, "-")
    .replace(/\s*[/⁄]\s*/, "/")
    .trim();
  const sign = plain.startsWith("-") ? -1n : 1n;
  const size = plain.replace(/^[+-]\s*/, "");
  const fraction = /^(?:(\d+)\s+)?(\d+)\/(0*[1-9]\d*)$/.exec(size);
  if (fraction) {
    const [whole, top, bottom] = fraction.slice(1).map((digits) => BigInt(digits ?? 0));
    return reduced(sign * (whole * bottom + top), bottom);
  }
  const decimal = /^(?=.*\d)(\d*)(?:[.,](\d*))?$/.exec(size.replaceAll(" ", ""));
  const places = decimal?.[2] ?? "";
  return decimal && reduced(sign * BigInt(decimal[1] + places), 10n ** BigInt(places.length));
}

/** @param {Fraction[]} terms */
export function sum(terms) {
  return terms.reduce((a, b) => reduced(a.top * b.bottom + b.top * a.bottom, a.bottom * b.bottom), reduced(0n, 1n));
}

/**
 * @param {Fraction} number
 * @param {boolean} [asDecimal] where a few places give it exactly
 */
export function write({ top, bottom }, asDecimal = false) {
  const places = asDecimal ? [1, 2, 3, 4].find((count) => 10n ** BigInt(count) % bottom === 0n) : undefined;
  if (bottom === 1n || !places) {
    return bottom === 1n ? String(top) : `${top}/${bottom}`;
  }
  const digits = String(((top < 0n ? -top : top) * 10n ** BigInt(places)) / bottom).padStart(places + 1, "0");
  return `${top < 0n ? "-" : ""}${digits.slice(0, -places)}.${digits.slice(-places)}`;
}

/**
 * One spelling for each number, so that 2/4, 0.5 and 1/2 compare equal. Other text stays as it is.
 * @param {string} text
 */
export function canonical(text) {
  const number = parse(text);
  return number ? write(number) : text;
}
