/** A network adapter as the server reads it. */
export const adapter = (name, address, more = {}) => ({
  name,
  address,
  netmask: '255.255.255.0',
  cidr: `${address}/24`,
  mac: 'a4:83:e7:12:34:56',
  hasDefaultRoute: false,
  ...more,
});
