package org.bouton.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EngineOptionsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"0.16, 149459", "0.56, 144", "0.127, 4"})
    void provesLongPeriods(String game, String period) {
        assertThat(Run.of("period " + game + " --format plain").lines()).containsExactly(period);
    }

    @Test
    void aSurveyIsTheSameOnAnyNumberOfThreads() {
        String survey = "period 0.00..0.77 --to 3000 --format csv --threads ";
        assertThat(Run.of(survey + 5).lines())
                .hasSize(65)
                .isEqualTo(Run.of(survey + 1).lines());
    }

    @Test
    void refusesImpossibleThreadCounts() {
        assertThat(Run.of("period kayles --threads 0").refusal(2)).contains("--threads 2");
        assertThat(Run.of("period kayles --threads 10^30").refusal(3)).contains("1,024 threads");
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.6", "grundy", "0.3F", "take=squares", "kayles"})
    void aCheckpointResumesAnyGameWithATable(String game) {
        Path file = folder.resolve("saved");
        String values = "values " + game + " --format plain --n 0..";
        Run.of(values + "100 --checkpoint '" + file + "'").answer();
        assertThat(file).isNotEmptyFile();
        assertThat(Run.of(values + "400 --checkpoint '" + file + "'").answer())
                .isEqualTo(Run.of(values + 400).answer());
    }

    @Test
    void aCheckpointKnowsAGameByAnyNameAndRefusesAnother() throws IOException {
        Path file = folder.resolve("saved");
        String option = " --checkpoint '" + file + "'";
        Run.of("period kayles" + option).answer();
        Run.of("period .770" + option).answer();
        byte[] saved = Files.readAllBytes(file);
        assertThat(Run.of("period 0.07" + option).refusal(4)).contains("0.77, not 0.07");
        assertThat(file).hasBinaryContent(saved);
    }
}
