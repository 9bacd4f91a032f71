/** What the modules need besides a network's settings. */
export interface DeployContext {
  deployer: string;
  /** Is offered every contract that has an owner. */
  owner: string;
  /** The chain's time when the deployment began. */
  startTime: number;
  ppdexDecimals: number;
}
