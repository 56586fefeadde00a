import { test } from "@playwright/test";
import { buildApp } from "./build.js";

test("the app is built", () => buildApp());
