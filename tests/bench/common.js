import { crc32 } from "node:zlib";

import { chromium } from "@playwright/test";

import { QUIET_FLAGS } from "../server.js";

export const CIRCLE = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM, args: QUIET_FLAGS });

/** @param {number[]} samples */
export const mean = (samples) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** @param {number[]} samples */
export const quantile = (samples, share = 0.5) => samples.toSorted((a, b) => a - b)[Math.floor(share * (samples.length - 1))];

/** @param {number} value */
export const rounded = (value, digits = 2) => Number(value.toFixed(digits));

/** A whole number as postcard writes it.
 * @param {number} value
 * @returns {number[]} */
export const varint = (value) => (value < 128 ? [value] : [128 + (value % 128), ...varint(Math.floor(value / 128))]);

/** A payload in the envelope of version 1.
 * @param {number[]} payload */
export function sealed(payload) {
  const bytes = Buffer.concat([Buffer.from(payload), Buffer.alloc(4)]);
  bytes.writeUInt32LE(crc32(bytes.subarray(0, -4)), payload.length);
  return `1.${bytes.toString("base64url")}`;
}
