// The "Text size" setting. Every font size that does not follow its parent's is multiplied by `--text-scale`, so
// style sheets are written for the normal size and none can forget the setting.
// A tenth of the window or more is no text, but a picture that is measured in em.
const OWN_LENGTH = /(?<![\w.-])([\d.]+(px|rem)|\d(\.\d+)?(d?v|cq)(w|h|min))\b/g;

const scaleText = {
  postcssPlugin: 'scale-text',
  Once(sheet) {
    sheet.walkDecls('font-size', (size) => {
      size.value = size.value.replace(OWN_LENGTH, (length) => `calc(${length} * var(--text-scale, 1))`);
    });
  },
};

export default { plugins: [scaleText] };
