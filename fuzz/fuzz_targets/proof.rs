    let engine = engine_for(setup.game.rules(), &Default::default(), USUAL_VARIANT_MEMORY);
    if let Some(result) = Task::new(engine.result(&setup.game.position(), &mut Allowance::steps(10_000_000))).finish() {
        assert!(reading.problems.is_empty() && link.contains(&format!("winner={}", result.name())), "{claim}");
    }
});
