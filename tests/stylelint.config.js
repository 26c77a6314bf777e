export default {
  extends: "stylelint-config-standard",
  rules: {
    // Safari 16.0 has no ranges in media queries, and needs these prefixes.
    "media-feature-range-notation": "prefix",
    "property-no-vendor-prefix": [true, { ignoreProperties: ["/mask|text-size-adjust|user-select/"] }],
    // The sheets are in order of part, and this rule would pair selectors that never match one element.
    "no-descending-specificity": null,
  },
};
