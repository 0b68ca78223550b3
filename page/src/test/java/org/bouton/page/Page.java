package org.bouton.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.OutputType;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.interactions.Actions;
import org.openqa.selenium.logging.LogEntry;
import org.openqa.selenium.logging.LogType;

/** The built page, opened from file://. After each test it must have logged no error and asked no network for anything. */
final class Page implements BeforeEachCallback, AfterEachCallback {
    static final Path FILE = Path.of(System.getProperty("bouton.page"));

    /** Only a guard against a hang. */
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private static final Pattern ADDRESS = Pattern.compile("\"url\":\"(\\w+):");

    ChromeDriver driver;

    @Override
    public void beforeEach(ExtensionContext context) {
        driver = Chromium.driver();
        driver.manage().timeouts().scriptTimeout(PATIENCE.multipliedBy(5));
        screen(1280, 800, false);
    }

    @Override
    public void afterEach(ExtensionContext context) {
        if (driver == null) {
            return;
        }
        List<String> schemes = new ArrayList<>();
        for (LogEntry event : driver.manage().logs().get(LogType.PERFORMANCE)) {
            if (event.getMessage().contains("\"Network.")) {
                for (Matcher address = ADDRESS.matcher(event.getMessage()); address.find(); ) {
                    schemes.add(address.group(1));
                }
            }
        }
        assertThat(driver.manage().logs().get(LogType.BROWSER).getAll()).isEmpty();
        assertThat(schemes).contains("file").isSubsetOf("file", "blob", "data", "chrome");
    }

    /** A narrow screen is a phone's, with touch. Motion is reduced, so the computer moves without its pauses. */
    void screen(int width, int height, boolean dark) {
        boolean phone = width < 600;
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", phone));
        driver.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", phone));
        driver.executeCdpCommand(
                "Emulation.setEmulatedMedia",
                Map.of(
                        "features",
                        List.of(
                                Map.of("name", "prefers-color-scheme", "value", dark ? "dark" : "light"),
                                Map.of("name", "prefers-reduced-motion", "value", "reduce"))));
    }

    /** Loads the page anew, with this after the #. */
    void follow(String link) {
        driver.get("about:blank");
        driver.get(FILE.toUri() + "#" + link);
        await("a view", () -> has("main > section:not([hidden])"));
    }

    void open(String view, String... namesAndValues) {
        StringBuilder link = new StringBuilder("v=1&view=" + view);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            link.append('&').append(namesAndValues[i]).append('=');
            link.append(URLEncoder.encode(namesAndValues[i + 1], UTF_8));
        }
        follow(link.toString());
    }

    String link() {
        return String.valueOf(driver.executeScript("return location.hash.slice(1)"));
    }

    void await(String what, BooleanSupplier condition) {
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            if (System.nanoTime() - start > PATIENCE.toNanos()) {
                throw new AssertionError("waited for " + what + ", but the page shows:\n" + text("main"));
            }
            LockSupport.parkNanos(10_000_000);
        }
    }

    void awaitText(String selector, String part) {
        await('"' + part + "\" in " + selector, () -> text(selector).contains(part));
    }

    /** The first element that matches and shows, once there is one. */
    WebElement find(String selector) {
        await(selector, () -> has(selector));
        return all(selector).get(0);
    }

    /** The elements that match and show. */
    @SuppressWarnings("unchecked")
    List<WebElement> all(String selector) {
        return (List<WebElement>) driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())", selector);
    }

    boolean has(String selector) {
        return !all(selector).isEmpty();
    }

    /** What can be read in all the elements that match. */
    String text(String selector) {
        return String.valueOf(driver.executeScript(
                "return [...document.querySelectorAll(arguments[0])].filter(e => e.checkVisibility())"
                        + ".map(e => e.innerText).join('\\n')",
                selector));
    }

    void type(String selector, String text) {
        find(selector).sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, text);
    }

    void press(CharSequence... keys) {
        new Actions(driver).sendKeys(keys).perform();
    }

    void choose(String menu, String value) {
        find(menu).findElement(By.cssSelector("option[value='" + value + "']")).click();
    }

    void clickButton(String words) {
        awaitText("button", words);
        all("button").stream()
                .filter(button -> button.getText().equals(words))
                .findFirst()
                .orElseThrow()
                .click();
    }

    /** Leaves a picture in target/screenshots, to be looked at after a change of style. */
    void screenshot(String name) throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "screenshots"));
        Files.write(folder.resolve(name.replaceAll("[^\\w.]", "-") + ".png"), driver.getScreenshotAs(OutputType.BYTES));
    }
}
