from verifier.cli.verify import main

raise SystemExit(main())
