// SPDX-License-Identifier: MIT
pragma solidity ^0.8.28;

import {
    AdvancedOrder,
    CriteriaResolver,
    Execution,
    FulfillmentComponent,
    Order,
    OrderComponents
} from "./SeaportTypes.sol";

/// @title The part of Seaport 1.6 that the market's clients use
/// @notice Seaport is OpenSea's exchange protocol. Its source is at https://github.com/ProjectOpenSea/seaport.
interface ISeaport {
    /// @notice Every order of a purchase was skipped.
    error NoSpecifiedOrdersAvailable();
    /// @notice The order has been filled.
    error OrderAlreadyFilled(bytes32 orderHash);
    /// @notice The order's maker has cancelled it.
    error OrderIsCancelled(bytes32 orderHash);
    /// @notice The order has not begun, or has ended.
    error InvalidTime(uint256 startTime, uint256 endTime);
    /// @notice The signature is not the maker's for this order.
    error InvalidSigner();
    /// @notice The signature is malformed, or missing from an order that its maker has not validated.
    error InvalidSignature();
    /// @notice The signature's last byte is neither 27 nor 28.
    error BadSignatureV(uint8 v);
    /// @notice The maker is a contract, and does not accept the signature.
    error BadContractSignature();
    /// @notice An account refused a payment in ETH.
    error NativeTokenTransferGenericFailure(address account, uint256 amount);

    /// @notice Makes orders valid with no signature, when their maker calls. Anyone else must bring signatures.
    function validate(Order[] calldata orders) external returns (bool validated);

    /// @notice Maker only. Ends orders for good.
    function cancel(OrderComponents[] calldata orders) external returns (bool cancelled);

    /// @notice Fills one order, or reverts.
    function fulfillAdvancedOrder(
        AdvancedOrder calldata advancedOrder,
        CriteriaResolver[] calldata criteriaResolvers,
        bytes32 fulfillerConduitKey,
        address recipient
    ) external payable returns (bool fulfilled);

    /// @notice Fills orders, skipping those that have ended or that their zone refuses. Unspent ETH is returned.
    function fulfillAvailableAdvancedOrders(
        AdvancedOrder[] calldata advancedOrders,
        CriteriaResolver[] calldata criteriaResolvers,
        FulfillmentComponent[][] calldata offerFulfillments,
        FulfillmentComponent[][] calldata considerationFulfillments,
        bytes32 fulfillerConduitKey,
        address recipient,
        uint256 maximumFulfilled
    ) external payable returns (bool[] memory availableOrders, Execution[] memory executions);

    /// @notice The hash by which Seaport knows an order.
    function getOrderHash(OrderComponents calldata order) external view returns (bytes32 orderHash);

    /// @notice Whether an order is validated or cancelled, and how much of it is filled.
    function getOrderStatus(
        bytes32 orderHash
    ) external view returns (bool isValidated, bool isCancelled, uint256 totalFilled, uint256 totalSize);

    /// @notice The number that all of a maker's orders must carry. The maker can change it to end them all.
    function getCounter(address offerer) external view returns (uint256 counter);

    /// @notice Seaport's version, its EIP-712 domain separator and its conduit controller.
    function information()
        external
        view
        returns (string memory version, bytes32 domainSeparator, address conduitController);
}
