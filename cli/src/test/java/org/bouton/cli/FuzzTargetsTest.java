package org.bouton.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What fuzzing has found, and a sound input for each target, so that no target passes by refusing everything. */
class FuzzTargetsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            position | {4, 3, 7} | true
            number | 130₂₀ | true
            number | 1..17₁₆ | true
            set | -\u001b[2J | false
            set | 1, 3..9 | true
            game | 0.1..0.7 | true
            sum | kayles:17₁₆ + nim:7 | true
            move | &take 2 from heap 1 | true
            file | "3";4 | true
            terms | 15 35 | true
            stripped | A000045 ,0,1,1,2,3,5, | true
            """)
    void isReadOrRefusedInWords(String target, String input, boolean accepted) throws IOException {
        assertThat(FuzzTargets.accepts(target, input.getBytes(UTF_8))).isEqualTo(accepted);
    }
}
