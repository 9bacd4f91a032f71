/** Functions of earlier releases that act for their caller, and that today's contracts lack. */
export const EARLIER_PERSONAL_FUNCTIONS = ["buyPacksWithFee(uint256,uint8)"];
